#pragma once

class Dice {
public:
    virtual ~Dice() = default;

    /// Returns a number from 0 to sides - 1.
    virtual int roll(int sides) = 0;
};
