#pragma once

#include "board.hpp"

/// Whether a cell is alive in the next generation, by Conway's rules.
bool lives(bool alive, int live_neighbours);

/// The next generation, on a board of the same size.
Board step(const Board& board);
