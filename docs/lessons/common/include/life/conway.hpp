#pragma once

#include "life/cell.hpp"

namespace life {

/// What a cell will be in the next generation, by Conway's rules. The count must be from 0 to 8.
State next_state(State current, int live_neighbours);

}  // namespace life
