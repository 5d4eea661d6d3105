#pragma once

namespace life {

/// Whether a live cell is still alive in the next generation. The count must be from 0 to 8.
bool survives(int live_neighbours);

}  // namespace life
