#pragma once

#include <string>

#include "board.hpp"

/// Which counts of live neighbours bring a cell to life, and which keep it alive.
class Rule {
public:
    /// Takes a name such as "B3/S23". Throws std::invalid_argument if it is not one.
    explicit Rule(const std::string& name);

    /// Whether a cell is alive in the next generation.
    bool lives(bool alive, int live_neighbours) const;

private:
    std::string births_;
    std::string survivals_;
};

/// The next generation, on a board of the same size with nothing alive beyond it.
Board step(const Board& board, const Rule& rule);
