#include "life/survival.hpp"

namespace life {

constexpr int fewest_to_survive = 2;
constexpr int most_to_survive = 3;

bool survives(int live_neighbours) {
    return live_neighbours >= fewest_to_survive && live_neighbours <= most_to_survive;
}

}  // namespace life
