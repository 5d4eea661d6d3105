#include "life/edges.hpp"

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {
namespace {

using testing::Optional;

// Your tests go here.

}  // namespace
}  // namespace life
