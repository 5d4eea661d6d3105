#include "life/number_game.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <utility>

#include <gtest/gtest.h>

namespace life {
namespace {

/// A range that lies within low..high.
Range random_range(std::mt19937& random, int low, int high) {
    const int one = low + static_cast<int>(random() % (high - low + 1));
    const int other = low + static_cast<int>(random() % (high - low + 1));
    return {std::min(one, other), std::max(one, other)};
}

/// Counts the pairs one by one, asking the function that you pass: count_slowly(a, b, wins_by_search).
std::int64_t count_slowly(Range a, Range b, bool (*wins)(int, int)) {
    std::int64_t count = 0;
    for (int x = a.first; x <= a.last; ++x) {
        for (int y = b.first; y <= b.last; ++y) {
            count += wins(x, y) ? 1 : 0;
        }
    }
    return count;
}

// Your tests go here.

}  // namespace
}  // namespace life
