#include "life/step.hpp"

#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace life {
namespace {

Cells shifted(const Cells& cells, int dx, int dy) {
    Cells result;
    for (const Position cell : cells) {
        result.insert({cell.x + dx, cell.y + dy});
    }
    return result;
}

// Your tests go here.

}  // namespace
}  // namespace life
