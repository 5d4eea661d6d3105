#pragma once

#include <string>

#include "dice.hpp"

struct Recipe {
    int width;
    int height;
    int percent;  ///< The chance that a cell is alive.
};

class SoupMaker {
public:
    /// The dice must outlive the maker.
    explicit SoupMaker(Dice& dice) : dice_(dice) {}

    /// Returns one line for each row, with 'O' for a live cell and '.' for a dead one.
    std::string make(const Recipe& recipe);

private:
    Dice& dice_;
};
