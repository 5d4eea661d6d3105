#include "life/conway.hpp"

#include <tuple>

#include <gtest/gtest.h>

namespace life {
namespace {

// Your tests go here.

}  // namespace
}  // namespace life
