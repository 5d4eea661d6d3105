#include "life/board.hpp"

#include "contracts/universe_contract.hpp"
#include "life/hash_store.hpp"
#include "life/list_store.hpp"
#include "support/mocks.hpp"

namespace life {
namespace {

using testing::_;
using testing::AnyNumber;
using testing::AtLeast;
using testing::Return;

TEST(Board, TurnsARowOfThreeIntoAColumn) {
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<HashStore>());
    board.place(cells_of("... OOO ..."));

    board.advance(1, always);

    EXPECT_THAT(board, LooksLike(".O. .O. .O."));
}

TEST(Board, AsksItsRuleAboutLiveCellsAndTheirDeadNeighbours) {
    auto rule = std::make_unique<MockRule>();
    EXPECT_CALL(*rule, next_state(_, _)).Times(AnyNumber()).WillRepeatedly(Return(State::dead));
    EXPECT_CALL(*rule, next_state(State::alive, 0)).Times(AtLeast(1)).WillRepeatedly(Return(State::dead));
    EXPECT_CALL(*rule, next_state(State::dead, 1)).Times(AtLeast(1)).WillRepeatedly(Return(State::alive));
    Board board(std::move(rule), make_edges({}), std::make_unique<HashStore>());
    board.place(cells_of("... .O."));

    board.advance(1, always);

    EXPECT_THAT(board, LooksLike(R"(OOO
                                    O.O
                                    OOO)"));
}

TEST(Board, LeavesNoDeadCellsInItsStore) {
    auto owned = std::make_unique<HashStore>();
    const HashStore& store = *owned;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()), make_edges({}),
                std::move(owned));
    board.place(cells_of(glider));

    board.advance(8, always);

    EXPECT_EQ(store.size(), 5U);
}

template <class Store>
std::unique_ptr<Universe> board_with(const BirthSurvivalRule& rule, const Shape& shape) {
    return std::make_unique<Board>(std::make_unique<BirthSurvivalRule>(rule), make_edges(shape),
                                   std::make_unique<Store>());
}

TEST(Board, CanBeStoppedInsideASlowGeneration) {
    const auto board = board_with<ListStore>(BirthSurvivalRule::conway(), {});
    board->place(cells_of("OOOOOOOOOO"));
    int asked = 0;

    EXPECT_EQ(board->advance(1, [&] { return ++asked < 5; }), 0U);
}

TEST(Board, StopsAtOnceEvenWhileItIsAddingDeadCells) {
    for (const BirthSurvivalRule& rule : {BirthSurvivalRule::conway(), BirthSurvivalRule({0}, {})}) {
        auto owned = std::make_unique<HashStore>();
        const HashStore& store = *owned;
        Board board(std::make_unique<BirthSurvivalRule>(rule), make_edges({EdgeKind::dead, {9, 9}}),
                    std::move(owned));
        board.place(cells_of(glider));
        int asked = 0;

        board.advance(1, [&] { return ++asked < 2; });

        EXPECT_EQ(asked, 2);
        EXPECT_EQ(store.size(), 5U);
    }
}

TEST(Board, CanBeStoppedWhileItIsAskingItsRule) {
    auto rule = std::make_unique<testing::NiceMock<MockRule>>();
    bool has_asked_about_a_cell = false;
    ON_CALL(*rule, next_state(_, 1)).WillByDefault([&] {
        has_asked_about_a_cell = true;
        return State::dead;
    });
    Board board(std::move(rule), make_edges({}), std::make_unique<HashStore>());
    board.place(cells_of("O"));

    EXPECT_EQ(board.advance(1, [&] { return !has_asked_about_a_cell; }), 0U);
}

TEST(Board, GivesBirthFromNothingAllOverTheAreaOfItsEdges) {
    struct OffCentreEdges : InfiniteEdges {
        std::optional<Area> area() const override { return Area{{-1, 5}, {1, 6}}; }
    };
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule({0}, {})),
                std::make_unique<OffCentreEdges>(), std::make_unique<HashStore>());

    board.advance(1, always);

    EXPECT_THAT(board, LooksLike("OOO OOO", {-1, 5}));
}

TEST(Board, IsNotTroubledByADeadCellAtTheEndOfTheRange) {
    const auto board = board_with<HashStore>(BirthSurvivalRule::conway(), {});
    board->place({{{INT64_MAX, 0}, State::dead}});

    EXPECT_EQ(board->advance(1, always), 1U);
}

TEST(LooksLike, DrawsExpectedBesideActual) {
    const auto board = board_with<HashStore>(BirthSurvivalRule::conway(), {});
    board->place(cells_of("OO ..O"));
    testing::StringMatchResultListener explanation;

    EXPECT_FALSE(LooksLike("OO. .O.").MatchAndExplain(*board, &explanation));
    EXPECT_THAT(explanation.str(), testing::EndsWith("OO. | OO.\n    .O. | ..O"));
}

const auto both_stores = testing::Values(UniverseMaker{"List", board_with<ListStore>},
                                         UniverseMaker{"Hash", board_with<HashStore>});
INSTANTIATE_TEST_SUITE_P(Board, UniverseContract, both_stores, testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Board, InfiniteUniverseContract, both_stores, testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Board, BirthFromNothingContract, both_stores, testing::PrintToStringParamName());

}  // namespace
}  // namespace life
