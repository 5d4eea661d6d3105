#pragma once

#include <vector>

namespace life {

/// What it costs to delete one value, and to insert one. Changing a value costs the size of the change.
struct Prices {
    int deletion;
    int insertion;
};

/// The least cost of editing the values until no two neighbours differ by more than max_gap.
/// There must be at most 100 values. They, max_gap and both prices must be from 0 to 255.
int cheapest_smoothing(const std::vector<int>& values, int max_gap, Prices prices);

}  // namespace life
