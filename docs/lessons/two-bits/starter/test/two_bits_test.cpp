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

// Your tests go here. If you have done in-place, bring over the TESTs from its test file.

}  // namespace
}  // namespace life::two_bits
