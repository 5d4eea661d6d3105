#include "life/survival.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

// Your tests go here.

}  // namespace
}  // namespace life
