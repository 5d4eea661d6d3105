#include <gtest/gtest.h>

#include "invariants/board_editor.hpp"

namespace invariants {
namespace {

TEST(BoardEditor, SendsACursorThatNoLongerFitsToTheTopLeft) {
    BoardEditor editor({4, 3});
    editor.move_to({3, 2});

    editor.resize({2, 2});

    EXPECT_EQ(editor.cursor(), (Position{0, 0}));
}

}  // namespace
}  // namespace invariants
