#include "life/conway.hpp"

namespace life {

State next_state(State current, int live_neighbours) {
    // Write a failing test first.
    return current;
}

}  // namespace life
