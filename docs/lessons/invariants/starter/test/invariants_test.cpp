#include <gmock/gmock.h>

#include "invariants/board_editor.hpp"
#include "invariants/bounded_board.hpp"

namespace invariants {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

// Your tests go here.

}  // namespace
}  // namespace invariants
