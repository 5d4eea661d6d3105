#include "life/survival.hpp"

namespace life {

bool survives(int live_neighbours) {
    // Write a failing test first.
    return true;
}

}  // namespace life
