#include <gmock/gmock.h>

#include "invariants/board_editor.hpp"
#include "invariants/bounded_board.hpp"

namespace invariants {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(BoundedBoard, RefusesAWidthOfZero) {
    EXPECT_THROW(BoundedBoard({0, 3}), Error);
}

TEST(BoundedBoard, RefusesAHeightOfZero) {
    EXPECT_THROW(BoundedBoard({4, 0}), Error);
}

TEST(BoundedBoard, RefusesANegativeSide) {
    EXPECT_THROW(BoundedBoard({-1, 3}), Error);
    EXPECT_THROW(BoundedBoard({4, -1}), Error);
}

TEST(BoundedBoard, MayBeOneCell) {
    EXPECT_NO_THROW(BoundedBoard({1, 1}));
}

TEST(BoundedBoard, TogglesACellOnAndOff) {
    BoundedBoard board({4, 3});

    board.toggle({3, 2});
    EXPECT_THAT(board.live_cells(), UnorderedElementsAre(Position{3, 2}));

    board.toggle({3, 2});
    EXPECT_THAT(board.live_cells(), IsEmpty());
}

TEST(BoundedBoard, RefusesACellOffTheBoardAndStaysAsItWas) {
    BoundedBoard board({4, 3});

    EXPECT_THROW(board.toggle({4, 0}), Error);

    EXPECT_THAT(board.live_cells(), IsEmpty());
}

TEST(BoundedBoard, KeepsOnlyTheCellsThatFitANewSize) {
    BoundedBoard board({4, 3});
    board.toggle({1, 1});
    board.toggle({2, 0});
    board.toggle({0, 2});

    board.resize({2, 2});

    EXPECT_EQ(board.size(), (Size{2, 2}));
    EXPECT_THAT(board.live_cells(), UnorderedElementsAre(Position{1, 1}));
}

TEST(BoundedBoard, RefusesABadNewSizeAndStaysAsItWas) {
    BoundedBoard board({4, 3});

    EXPECT_THROW(board.resize({0, 3}), Error);

    EXPECT_EQ(board.size(), (Size{4, 3}));
}

TEST(BoardEditor, TogglesTheCellAtTheCursor) {
    BoardEditor editor({4, 3});
    editor.move_to({2, 1});

    editor.toggle();

    EXPECT_THAT(editor.live_cells(), UnorderedElementsAre(Position{2, 1}));
}

TEST(BoardEditor, RefusesToMoveOffTheBoard) {
    BoardEditor editor({4, 3});

    EXPECT_THROW(editor.move_to({4, 0}), Error);

    EXPECT_EQ(editor.cursor(), (Position{0, 0}));
}

TEST(BoardEditor, KeepsTheCursorOnABoardThatShrinks) {
    BoardEditor editor({4, 3});
    editor.move_to({3, 2});

    editor.resize({2, 2});

    EXPECT_TRUE(life::Area::of({2, 2}).contains(editor.cursor())) << editor.cursor();
}

TEST(BoardEditor, LeavesACursorThatStillFits) {
    BoardEditor editor({4, 3});
    editor.move_to({1, 1});

    editor.resize({3, 3});

    EXPECT_EQ(editor.cursor(), (Position{1, 1}));
}

TEST(Halve, RoundsEachSideUp) {
    BoardEditor editor({5, 3});

    halve(editor);

    EXPECT_EQ(editor.size(), (Size{3, 2}));
}

TEST(Halve, KeepsOnlyTheCellsThatFit) {
    BoardEditor editor({4, 4});
    editor.toggle();
    editor.move_to({3, 3});
    editor.toggle();

    halve(editor);

    EXPECT_THAT(editor.live_cells(), UnorderedElementsAre(Position{0, 0}));
}

}  // namespace
}  // namespace invariants
