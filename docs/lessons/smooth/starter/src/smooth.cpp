#include "life/smooth.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace life {

int cheapest_smoothing(const std::vector<int>& values, int max_gap, Prices prices) {
    // Write a failing test first.
    return -1;
}

}  // namespace life
