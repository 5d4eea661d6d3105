#include "life/conway.hpp"

namespace life {

State next_state(State current, int live_neighbours) {
    const bool survives = current == State::alive && (live_neighbours == 2 || live_neighbours == 3);
    const bool is_born = current == State::dead && live_neighbours == 3;
    return survives || is_born ? State::alive : State::dead;
}

}  // namespace life
