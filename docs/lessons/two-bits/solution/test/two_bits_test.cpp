#include "life/two_bits.hpp"

#include <cstddef>
#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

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

TEST(Step, ALonelyCellDies) {
    EXPECT_EQ(after({{0, 0, 0}, {0, 1, 0}, {0, 0, 0}}), (Grid{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}));
}

TEST(Step, ABlockStaysAsItIs) {
    const Grid block{{1, 1, 0}, {1, 1, 0}, {0, 0, 0}};

    EXPECT_EQ(after(block), block);
}

TEST(Step, CrowdedCellsDie) {
    EXPECT_EQ(after({{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}), (Grid{{1, 0, 1}, {0, 0, 0}, {1, 0, 1}}));
}

TEST(Step, AllCellsChangeAtOnce) {
    const Grid across{{0, 0, 0}, {1, 1, 1}, {0, 0, 0}};
    const Grid down{{0, 1, 0}, {0, 1, 0}, {0, 1, 0}};

    EXPECT_EQ(after(across), down);
    EXPECT_EQ(after(down), across);
}

TEST(Step, ACellIsBornInACorner) {
    EXPECT_EQ(after({{1, 1}, {1, 0}}), (Grid{{1, 1}, {1, 1}}));
}

TEST(Step, ABoardNeedNotBeSquare) {
    EXPECT_EQ(after({{1, 1, 1}}), (Grid{{0, 1, 0}}));
    EXPECT_EQ(after({{1}, {1}, {1}}), (Grid{{0}, {1}, {0}}));
}

TEST(Step, ABoardWithNoCellsStaysAsItIs) {
    EXPECT_EQ(after(Grid{}), Grid{});
    EXPECT_EQ(after(Grid(2)), Grid(2));
}

TEST(Step, MakesNoAllocation) {
    Grid grid{{0, 0, 0}, {1, 1, 1}, {0, 0, 0}};

    const std::size_t before = allocations;
    step(grid);
    const std::size_t made = allocations - before;

    EXPECT_EQ(made, 0U);
}

}  // namespace
}  // namespace life::two_bits
