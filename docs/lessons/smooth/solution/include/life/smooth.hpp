#pragma once

#include <ostream>
#include <vector>

namespace life {

/// What it costs to delete one value, and to insert one. Changing a value costs the size of the change.
struct Prices {
    int deletion;
    int insertion;
};

/// Lets a failed test print Prices. It is a template so that you can still write your own operator<<.
template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Prices& prices) {
    return out << "deletion " << prices.deletion << ", insertion " << prices.insertion;
}

/// The least cost of editing the values until no two neighbours differ by more than max_gap.
/// There must be at most 100 values. They, max_gap and both prices must be from 0 to 255.
int cheapest_smoothing(const std::vector<int>& values, int max_gap, Prices prices);

}  // namespace life
