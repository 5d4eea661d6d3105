#include <cstddef>
#include <cstdlib>
#include <new>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "life/two_bits.hpp"

namespace {

/// How many times this program has asked for memory from the heap.
std::size_t allocations = 0;

}  // namespace

// These replace the standard library's own, for the whole test program.
void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size == 0 ? 1 : size);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace life::two_bits {
namespace {

/// The generation after this one.
Grid after(Grid grid) {
    step(grid);
    return grid;
}

Grid random_grid(std::size_t width, std::size_t height, std::mt19937& random) {
    Grid grid(height, std::vector<int>(width));
    for (std::vector<int>& row : grid) {
        for (int& cell : row) {
            cell = static_cast<int>(random() % 2);
        }
    }
    return grid;
}

int next_cell(const Grid& grid, std::size_t x, std::size_t y) {
    int in_block = 0;
    // An index before 0 wraps round to a huge one, and so is left out too.
    for (const std::size_t row : {y - 1, y, y + 1}) {
        for (const std::size_t column : {x - 1, x, x + 1}) {
            in_block += row < grid.size() && column < grid[row].size() ? grid[row][column] : 0;
        }
    }
    return in_block == 3 || in_block - grid[y][x] == 3 ? 1 : 0;
}

Grid by_copying(const Grid& grid) {
    Grid next = grid;
    for (std::size_t y = 0; y < grid.size(); ++y) {
        for (std::size_t x = 0; x < grid[y].size(); ++x) {
            next[y][x] = next_cell(grid, x, y);
        }
    }
    return next;
}

TEST(Acceptance, ABlinkerFlips) {
    EXPECT_EQ(after({{0, 1, 0}, {0, 1, 0}, {0, 1, 0}}), (Grid{{0, 0, 0}, {1, 1, 1}, {0, 0, 0}}));
}

/// One line of three pictures that stand side by side.
std::string side_by_side(std::string left, std::string middle, const std::string& right) {
    left.resize(16, ' ');
    middle.resize(16, ' ');
    return "\n" + left + middle + right;
}

std::string row_of(const Grid& grid, std::size_t y) {
    std::string text;
    for (std::size_t x = 0; y < grid.size() && x < grid[y].size(); ++x) {
        text += std::to_string(grid[y][x]);
    }
    return text;
}

std::string drawn(const Grid& before, const Grid& yours) {
    const Grid right = by_copying(before);
    std::string text = side_by_side("before", "yours", "right");
    for (std::size_t y = 0; y < right.size() || y < yours.size(); ++y) {
        text += side_by_side(row_of(before, y), row_of(yours, y), row_of(right, y));
    }
    return text;
}

/// Each bit of `cells` is one cell.
Grid grid_from(std::size_t width, std::size_t height, unsigned cells) {
    Grid grid(height, std::vector<int>(width));
    for (std::size_t place = 0; place < width * height; ++place) {
        grid[place / width][place % width] = static_cast<int>((cells >> place) & 1U);
    }
    return grid;
}

TEST(Acceptance, EverySmallBoardFollowsTheRules) {
    for (const auto& [width, height] :
         {std::pair{1U, 1U}, {2, 1}, {1, 2}, {3, 1}, {1, 3}, {2, 2}, {3, 2}, {2, 3}, {3, 3}}) {
        for (unsigned cells = 0; cells < 1U << (width * height); ++cells) {
            const Grid grid = grid_from(width, height, cells);

            const Grid yours = after(grid);

            ASSERT_TRUE(yours == by_copying(grid)) << drawn(grid, yours);
        }
    }
}

TEST(Acceptance, BoardsOfEveryShapeFollowTheRules) {
    std::mt19937 random(1970);
    for (std::size_t height = 1; height <= 6; ++height) {
        for (std::size_t width = 1; width <= 6; ++width) {
            for (int round = 0; round < 20; ++round) {
                const Grid grid = random_grid(width, height, random);

                const Grid yours = after(grid);

                ASSERT_TRUE(yours == by_copying(grid)) << drawn(grid, yours);
            }
        }
    }
}

TEST(Acceptance, ABoardWithNoCellsStaysAsItIs) {
    EXPECT_EQ(after(Grid{}), Grid{});
    EXPECT_EQ(after(Grid(3)), Grid(3));
}

// The last board is the largest of all, so a spare one that is kept between calls has to grow.
TEST(Acceptance, NoSecondBoardIsMade) {
    std::mt19937 random(1970);
    for (const std::size_t side : {3U, 120U}) {
        Grid grid = random_grid(side, side, random);
        const Grid expected = by_copying(grid);

        const std::size_t before = allocations;
        step(grid);
        const std::size_t made = allocations - before;

        EXPECT_EQ(made, 0U) << "allocations in one step of a board of side " << side;
        EXPECT_TRUE(grid == expected) << "a board of side " << side << " has the wrong next generation";
    }
}

}  // namespace
}  // namespace life::two_bits
