#include "life/number_game.hpp"

#include <algorithm>
#include <cstdint>

namespace life {
namespace {

/// Whether x is more than the golden ratio times y. That ratio is the positive r for which r * r = r + 1.
bool exceeds_golden(std::int64_t x, std::int64_t y) {
    return x * x > x * y + y * y;
}

/// How many numbers of the range are from low to high.
int overlap(Range range, int low, int high) {
    return std::max(0, std::min(range.last, high) - std::max(range.first, low) + 1);
}

}  // namespace

bool first_player_wins(int a, int b) {
    const int larger = std::max(a, b);
    const int smaller = std::min(a, b);
    return exceeds_golden(larger, smaller);
}

std::int64_t count_wins(Range a, Range b) {
    std::int64_t wins = 0;
    int low = 1;  // The least partner with which x loses. It never falls as x grows.
    for (int x = a.first; x <= a.last; ++x) {
        while (exceeds_golden(x, low)) {
            ++low;
        }
        const int losses =
            overlap(b, low, low + x - 1);  // Exactly x partners lose, and they are consecutive.
        wins += b.last - b.first + 1 - losses;
    }
    return wins;
}

}  // namespace life
