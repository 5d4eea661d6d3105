#pragma once

class Game {
public:
    static int play();
};
