#include "life/smooth.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace life {
namespace {

constexpr int highest = 9;  // No value in a random case is higher.

struct Case {
    std::vector<int> values;
    int max_gap;
    Prices prices;

    /// A small case. The same seed gives the same cases everywhere.
    static Case draw(std::mt19937& random, int length, int max_gap) {
        const auto up_to = [&random](unsigned most) { return static_cast<int>(random() % (most + 1)); };
        Case drawn{std::vector<int>(length), max_gap, {up_to(5), up_to(5)}};
        for (int& value : drawn.values) {
            value = up_to(highest);
        }
        return drawn;
    }

    std::string text() const {
        return "values " + testing::PrintToString(values) + ", max_gap " + std::to_string(max_gap) +
               ", deletion " + std::to_string(prices.deletion) + ", insertion " +
               std::to_string(prices.insertion);
    }
};

// Your tests go here.

}  // namespace
}  // namespace life
