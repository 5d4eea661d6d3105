#include <gmock/gmock.h>

#include "life/board.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

using Positions = std::vector<Position>;
using testing::ElementsAreArray;

const Positions glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};

void place(Board& board, const Positions& live) {
    for (const Position position : live) {
        board.place({{position, State::alive}});
    }
}

Positions after(std::uint64_t generations, const Positions& live, const Shape& shape = {},
                const BirthSurvivalRule& rule = BirthSurvivalRule::conway()) {
    Board board(std::make_unique<BirthSurvivalRule>(rule), make_edges(shape), std::make_unique<ListStore>());
    place(board, live);
    board.advance(generations, always);
    return board.cells_in(board.bounds());
}

TEST(Acceptance, ALonelyCellDies) {
    EXPECT_THAT(after(1, {{-7, 4}}), testing::IsEmpty());
}

TEST(Acceptance, TheGivenRuleDecides) {
    EXPECT_EQ(after(1, {{0, 0}}, {}, BirthSurvivalRule({1}, {0})).size(), 9U);
}

TEST(Acceptance, EveryCellInTheStoreIsJudged) {
    EXPECT_EQ(after(1, {}, {EdgeKind::dead, {3, 2}}, BirthSurvivalRule({0}, {})).size(), 6U);
}

TEST(Acceptance, AGliderMovesOneCellDiagonallyInFourGenerations) {
    EXPECT_THAT(after(4, glider), ElementsAreArray(Positions{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}}));
}

TEST(Acceptance, NothingIsBornBeyondADeadEdge) {
    EXPECT_THAT(after(1, {{0, 0}, {0, 1}, {0, 2}}, {EdgeKind::dead, {4, 4}}),
                ElementsAreArray(Positions{{0, 1}, {1, 1}}));
}

TEST(Acceptance, AGliderGoesRightRoundAWrappedBoard) {
    EXPECT_THAT(after(24, glider, {EdgeKind::wrap, {6, 6}}), ElementsAreArray(glider));
}

TEST(Acceptance, TheStoreHoldsOnlyTheLiveCells) {
    auto owned = std::make_unique<ListStore>();
    const ListStore& store = *owned;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()), make_edges({}),
                std::move(owned));
    place(board, glider);

    board.advance(2, always);

    EXPECT_EQ(store.size(), 5U);
}

}  // namespace
}  // namespace life
