#pragma once

#include <limits>

#include <gmock/gmock.h>

#include "life/error.hpp"
#include "life/rule.hpp"
#include "support/pictures.hpp"

namespace life {

/// One way to compute Life, for the suites below.
struct UniverseMaker {
    std::string name;
    std::function<std::unique_ptr<Universe>(const BirthSurvivalRule&, const Shape&)> make;

    friend std::ostream& operator<<(std::ostream& out, const UniverseMaker& maker) {
        return out << maker.name;
    }
};

class UniverseTest : public testing::TestWithParam<UniverseMaker> {
protected:
    static std::unique_ptr<Universe> start(const std::string& picture, const Shape& shape = {},
                                           const BirthSurvivalRule& rule = BirthSurvivalRule::conway()) {
        auto universe = GetParam().make(rule, shape);
        universe->place(cells_of(picture));
        return universe;
    }

    static std::unique_ptr<Universe> after(std::uint64_t generations, std::unique_ptr<Universe> universe) {
        EXPECT_EQ(universe->advance(generations, always), generations);
        return universe;
    }
};

/// What every Universe must do.
class UniverseContract : public UniverseTest {
protected:
    const Shape roomy{EdgeKind::dead, {8, 8}};
};

TEST_P(UniverseContract, StartsEmpty) {
    const auto universe = start("", roomy);

    EXPECT_EQ(universe->population(), 0U);
    EXPECT_TRUE(universe->bounds().is_empty());
}

TEST_P(UniverseContract, CountsAndBoundsItsLiveCells) {
    const auto universe = start(R"(....
                                   ..O.
                                   .O.O)",
                                roomy);

    EXPECT_EQ(universe->population(), 3U);
    EXPECT_EQ(universe->bounds(), (Area{{1, 1}, {3, 2}}));
}

TEST_P(UniverseContract, ListsTheCellsOfAWindowInReadingOrder) {
    EXPECT_THAT(start(glider, roomy)->cells_in({{1, -5}, {20, 2}}),
                testing::ElementsAre(Position{1, 0}, Position{2, 1}, Position{1, 2}, Position{2, 2}));
}

TEST_P(UniverseContract, PlacingADeadCellErasesAndPlacingALiveOneTwiceDoesNot) {
    const auto universe = start("OOO", roomy);

    universe->place({{{0, 0}, State::alive}, {{2, 0}, State::dead}, {{5, 5}, State::dead}});

    EXPECT_THAT(*universe, LooksLike("OO."));
    EXPECT_EQ(universe->population(), 2U);
    EXPECT_EQ(universe->bounds(), (Area{{0, 0}, {1, 0}}));
}

TEST_P(UniverseContract, PlacesNothingIfOneCellIsOffTheBoard) {
    for (const EdgeKind edges : {EdgeKind::dead, EdgeKind::wrap}) {
        const auto universe = start("", {edges, {2, 2}});

        EXPECT_THROW(universe->place(cells_of("OOO")), Error);
        EXPECT_EQ(universe->population(), 0U);
    }
}

TEST_P(UniverseContract, ChangesAllCellsAtOnce) {
    EXPECT_THAT(*after(1, start(glider, roomy)), LooksLike(R"(...
                                                              O.O
                                                              .OO
                                                              .O.)"));
}

TEST_P(UniverseContract, MovesAGliderOneCellInFourGenerations) {
    EXPECT_THAT(*after(0, start(glider, roomy)), LooksLike(glider));
    EXPECT_THAT(*after(4, start(glider, roomy)), LooksLike(glider, {1, 1}));
}

TEST_P(UniverseContract, LosesWhatCrossesADeadEdge) {
    EXPECT_THAT(*after(1, start("O.. O.. O..", {EdgeKind::dead, {3, 3}})), LooksLike(R"(...
                                                                                        OO.
                                                                                        ...)"));
}

TEST_P(UniverseContract, BringsAGliderRoundAWrappedBoard) {
    EXPECT_THAT(*after(120, start(glider, {EdgeKind::wrap, {6, 5}})), LooksLike(glider));
}

TEST_P(UniverseContract, CountsANeighbourEachTimeThatWrappingMeetsIt) {
    const BirthSurvivalRule needs_eight({}, {8});

    EXPECT_THAT(*after(1, start("OO ..", {EdgeKind::wrap, {2, 2}})), LooksLike("OO .."));
    EXPECT_THAT(*after(1, start("O", {EdgeKind::wrap, {1, 1}}, needs_eight)), LooksLike("O"));
}

TEST_P(UniverseContract, FollowsItsRule) {
    const BirthSurvivalRule seeds_and_hermits({2}, {0});

    EXPECT_THAT(*after(1, start("..... OO..O", roomy, seeds_and_hermits)), LooksLike(R"(OO...
                                                                                        ....O
                                                                                        OO...)"));
}

TEST_P(UniverseContract, DoesNothingWhenToldToStopAtOnce) {
    for (const std::string& picture : {glider, std::string()}) {
        const auto universe = start(picture, roomy);

        EXPECT_EQ(universe->advance(9, [] { return false; }), 0U);
        EXPECT_THAT(*universe, LooksLike(picture));
    }
}

TEST_P(UniverseContract, IsAtAWholeGenerationWheneverItIsStopped) {
    for (int allowed_polls = 0; allowed_polls < 70; ++allowed_polls) {
        const auto stopped = start(glider, roomy);
        int asked = 0;

        const std::uint64_t finished = stopped->advance(3, [&] { return asked++ < allowed_polls; });

        EXPECT_THAT(*stopped, HasCells(live_cells(*after(finished, start(glider, roomy)))));
        stopped->advance(4 - finished, always);
        EXPECT_THAT(*stopped, LooksLike(glider, {1, 1}));
    }
}

/// What a Universe must do if it offers an infinite board.
class InfiniteUniverseContract : public UniverseTest {};

TEST_P(InfiniteUniverseContract, GrowsIntoNegativeCoordinates) {
    EXPECT_THAT(*after(1, start("OOO")), LooksLike(".O. .O. .O.", {0, -1}));
}

TEST_P(InfiniteUniverseContract, WorksFarFromTheOrigin) {
    const std::int64_t far = std::int64_t{1} << 62;
    const auto universe = start("");
    universe->place(cells_of(glider, {far, -far}));

    universe->advance(4, always);

    EXPECT_THAT(*universe, LooksLike(glider, {far + 1, -far + 1}));
}

TEST_P(InfiniteUniverseContract, RefusesToLeaveTheCoordinateRange) {
    const Position rim{std::numeric_limits<std::int64_t>::max(), 0};
    const auto universe = start("");
    universe->place(cells_of("O O O", rim));

    EXPECT_THROW(universe->advance(1, always), Error);
    EXPECT_THAT(*universe, LooksLike("O O O", rim));
}

TEST_P(InfiniteUniverseContract, RefusesARuleThatWouldFillThePlane) {
    EXPECT_THROW(start("O", {}, BirthSurvivalRule({0}, {})), Error);
}

/// What a Universe must do if it offers B0 rules, under which a cell with no neighbours is born.
class BirthFromNothingContract : public UniverseTest {};

TEST_P(BirthFromNothingContract, GivesBirthFarFromAnyLiveCell) {
    EXPECT_THAT(*after(1, start("..... .O...", {EdgeKind::dead, {5, 3}}, BirthSurvivalRule({0}, {8}))),
                LooksLike(R"(...OO
                             ...OO
                             ...OO)"));
}

TEST_P(BirthFromNothingContract, CanBeStoppedPartOfTheWay) {
    const auto universe = start("", {EdgeKind::wrap, {6, 6}}, BirthSurvivalRule({0}, {}));
    int asked = 0;

    const std::uint64_t finished = universe->advance(3, [&] { return asked++ < 2; });

    EXPECT_EQ(universe->population(), finished % 2 * 36);
}

}  // namespace life
