#include "life/board.hpp"

#include <gmock/gmock.h>

#include "life/list_store.hpp"
#include "life/style.hpp"

namespace life {
namespace {

using testing::ElementsAre;

/// Conway's rule, these edges and an empty ListStore.
inline Board conway_board(std::unique_ptr<Edges> edges = std::make_unique<InfiniteEdges>()) {
    return {std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()), std::move(edges),
            std::make_unique<ListStore>()};
}

/// The live cells of a picture whose top-left is (0, 0).
inline std::vector<Cell> cells_of(const Picture& picture) {
    std::vector<Cell> cells;
    for (std::int64_t y = 0; y < std::ssize(picture); ++y) {
        for (std::int64_t x = 0; x < std::ssize(picture.at(y)); ++x) {
            if (picture.at(y).at(x) == 'O') {
                cells.push_back({{x, y}, State::alive});
            }
        }
    }
    return cells;
}

/// Places the picture, advances one generation, and draws the same rectangle again.
inline Picture next_picture(Board& board, const Picture& start) {
    board.place(cells_of(start));
    board.advance(1, always);

    const Size size{std::ssize(start.at(0)), std::ssize(start)};
    Picture picture(size.height, std::string(size.width, '.'));
    for (const Position position : board.cells_in(Area::of(size))) {
        picture.at(position.y).at(position.x) = 'O';
    }
    return picture;
}

TEST(Board, LetsALonelyCellDie) {
    Board board = conway_board();

    EXPECT_THAT(next_picture(board, {"O"}), ElementsAre("."));
}

TEST(Board, FollowsTheRuleThatItWasGiven) {
    const BirthSurvivalRule hermits({}, {0});
    Board board(std::make_unique<BirthSurvivalRule>(hermits), std::make_unique<InfiniteEdges>(),
                std::make_unique<ListStore>());

    EXPECT_THAT(next_picture(board, {"O"}), ElementsAre("O"));
}

TEST(Board, KeepsABlock) {
    Board board = conway_board();

    EXPECT_THAT(next_picture(board, {"OO", "OO"}), ElementsAre("OO", "OO"));
}

TEST(Board, CountsDiagonalNeighbours) {
    Board board = conway_board();

    EXPECT_THAT(next_picture(board, {".O.", "O.O", ".O."}), ElementsAre(".O.", "O.O", ".O."));
}

TEST(Board, ChangesEveryCellAtOnce) {
    Board board = conway_board();

    EXPECT_THAT(next_picture(board, {"O..", ".O.", "..O"}), ElementsAre("...", ".O.", "..."));
}

TEST(Board, GivesBirthBesideLiveCells) {
    Board board = conway_board();

    EXPECT_THAT(next_picture(board, {"...", "OOO", "..."}), ElementsAre(".O.", ".O.", ".O."));
}

TEST(Board, GivesNoBirthBeyondADeadEdge) {
    Board board = conway_board(std::make_unique<DeadEdges>(Size{3, 2}));

    EXPECT_THAT(next_picture(board, {"OOO", "..."}), ElementsAre(".O.", ".O."));
    EXPECT_EQ(board.population(), 2U);
}

TEST(Board, ReachesAcrossAWrappedEdge) {
    Board board = conway_board(std::make_unique<WrapEdges>(Size{5, 4}));

    EXPECT_THAT(next_picture(board, {".OOO.", ".....", ".....", "....."}),
                ElementsAre("..O..", "..O..", ".....", "..O.."));
}

TEST(Board, LeavesOnlyLiveCellsInItsStore) {
    auto owned = std::make_unique<ListStore>();
    const ListStore& store = *owned;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::move(owned));
    board.place(cells_of({"OOO"}));

    board.advance(1, always);

    EXPECT_EQ(store.size(), 3U);
}

}  // namespace
}  // namespace life
