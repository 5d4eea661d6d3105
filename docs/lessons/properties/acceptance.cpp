#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "life/step.hpp"

namespace life {
namespace {

/// The rules, applied to every cell of a square and of the ring around it.
Cells by_the_rules(const Cells& live, Position corner, int side) {
    // For each place of the square and its ring, the live cells among its neighbours and itself.
    const int width = side + 2;
    std::vector<int> in_block(static_cast<std::size_t>(width) * width);
    for (const Position cell : live) {
        for (int place = 0; place < 9; ++place) {
            ++in_block[((cell.y - corner.y + (place / 3)) * width) + cell.x - corner.x + (place % 3)];
        }
    }
    Cells next;
    for (int place = 0; place < width * width; ++place) {
        const Position cell{corner.x - 1 + (place % width), corner.y - 1 + (place / width)};
        if (in_block[place] == 3 || (in_block[place] == 4 && live.contains(cell))) {
            next.insert(cell);
        }
    }
    return next;
}

/// One line of three pictures that stand side by side.
std::string side_by_side(std::string left, std::string middle, const std::string& right) {
    left.resize(16, ' ');
    middle.resize(16, ' ');
    return "\n" + left + middle + right;
}

/// The cells in a square and the ring around it: before, as your code leaves them, and as they should be.
std::string drawn(const Cells& before, const Cells& yours, const Cells& right, Position corner, int side) {
    const auto row_of = [&](const Cells& cells, std::int64_t y) {
        std::string row;
        for (std::int64_t x = corner.x - 1; x <= corner.x + side; ++x) {
            row += std::count(cells.begin(), cells.end(), Position{x, y}) > 0 ? 'O' : '.';
        }
        return row;
    };
    std::string text = "drawn from " + to_string(Position{corner.x - 1, corner.y - 1}) + ":";
    text += side_by_side("before", "yours", "right");
    for (std::int64_t y = corner.y - 1; y <= corner.y + side; ++y) {
        text += side_by_side(row_of(before, y), row_of(yours, y), row_of(right, y));
    }
    return text;
}

TEST(Acceptance, AGliderMovesDownAndRightInFourSteps) {
    const Cells glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    const Cells moved{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}};

    EXPECT_EQ(step(step(step(step(glider)))), moved);
}

/// Every pattern that fits in the 3x3 square from (1, 1), with the fewest cells first.
std::vector<Cells> small_patterns() {
    std::vector<Cells> patterns{{}};
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        for (int place = 0; place < 9; ++place) {
            const Position cell{1 + (place % 3), 1 + (place / 3)};
            if (patterns[index].empty() || *patterns[index].rbegin() < cell) {
                patterns.push_back(patterns[index]);
                patterns.back().insert(cell);
            }
        }
    }
    return patterns;
}

TEST(Acceptance, EveryThreeByThreePatternFollowsTheRules) {
    for (const Cells& live : small_patterns()) {
        const Cells yours = step(live);
        const Cells right = by_the_rules(live, {1, 1}, 3);

        ASSERT_EQ(yours, right) << drawn(live, yours, right, {1, 1}, 3);
    }
}

/// A square in which about two cells in five are alive.
Cells random_soup(Position corner, int side, std::mt19937& random) {
    Cells live;
    for (int place = 0; place < side * side; ++place) {
        if (random() % 5 < 2) {
            live.insert({corner.x + (place % side), corner.y + (place / side)});
        }
    }
    return live;
}

TEST(Acceptance, SoupsFollowTheRulesAnywhereOnTheBoard) {
    std::mt19937 random(1970);
    for (const int side : {3, 3, 3, 4, 4, 6, 6, 12}) {
        const int last = 1'000'001 - side;  // The last corner that keeps the square within the limits.
        for (const Position corner : {Position{-2, -2}, {254, 254}, {-1'000'000, last}, {last, -1'000'000}}) {
            const Cells live = random_soup(corner, side, random);
            const Cells yours = step(live);
            const Cells right = by_the_rules(live, corner, side);

            ASSERT_EQ(yours, right) << drawn(live, yours, right, corner, side);
        }
    }
}

}  // namespace
}  // namespace life
