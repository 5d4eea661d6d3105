#include "life/cell.hpp"

#include <limits>

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {
namespace {

[[maybe_unused]] constexpr auto largest = std::numeric_limits<std::int64_t>::max();
[[maybe_unused]] constexpr auto smallest = std::numeric_limits<std::int64_t>::min();

// Your tests go here.

}  // namespace
}  // namespace life
