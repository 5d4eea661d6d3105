#pragma once

#include <string>

struct Recipe {
    int width;
    int height;
    int percent;  ///< The chance that a cell is alive.
};

class SoupMaker {
public:
    SoupMaker();

    /// Returns one line for each row, with 'O' for a live cell and '.' for a dead one.
    std::string make(const Recipe& recipe);
};
