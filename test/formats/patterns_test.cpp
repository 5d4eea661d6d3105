#include "formats/reading_support.hpp"

namespace life {
namespace {

TEST(OnBoard, CentresAPatternWithHalvesRoundedDown) {
    const Pattern far_glider = pattern_in("#CXRLE Pos=-70,900\nbo$2bo$3o!");

    EXPECT_THAT(*universe_of(on_board(far_glider, {EdgeKind::dead, {20, 5}})), LooksLike(glider, {9, 1}));
}

TEST(OnBoard, KeepsTheMarginsOfAFiniteBoard) {
    const Pattern corner = pattern_in("[[1,0,0],[0,0,0],[0,0,0]]");

    EXPECT_THAT(*universe_of(on_board(corner, {EdgeKind::wrap, {3, 3}})), LooksLike("O"));
    EXPECT_THAT(*universe_of(on_board(corner, {EdgeKind::dead, {5, 5}})), LooksLike("O", {1, 1}));
}

TEST(OnBoard, RefusesAPatternThatDoesNotFit) {
    EXPECT_THAT(
        [] {
            on_board(open_pattern("glider"), {EdgeKind::dead, {9, 2}});
        },
        FailsWith("does not fit"));
}

TEST(Fill, CanBeStopped) {
    const auto universe = make_universe({}, BirthSurvivalRule::conway(), {});

    EXPECT_FALSE(fill(*universe, pattern_in("500000o!"), [] { return false; }));
    EXPECT_LT(universe->population(), 500000U);
}

// The standard fixes mt19937_64, so this picture holds on every platform.
TEST(RandomPattern, IsFixedByItsSeed) {
    EXPECT_THAT(*universe_of(random_pattern({8, 2}, 0.5, 1)), LooksLike("OOOOO.OO ..O..OOO"));
    EXPECT_THAT(*universe_of(random_pattern({8, 2}, 0.5, 2)), testing::Not(LooksLike("OOOOO.OO ..O..OOO")));
}

TEST(RandomPattern, FollowsItsDensity) {
    EXPECT_EQ(universe_of(random_pattern({9, 9}, 0, 1))->population(), 0U);
    EXPECT_EQ(universe_of(random_pattern({9, 9}, 1, 1))->population(), 81U);
    EXPECT_THAT([] { random_pattern({9, 9}, 1.5, 1); }, FailsWith("0 to 1"));
    EXPECT_THAT([] { random_pattern({-5, 5}, 0.5, 1); }, FailsWith("-5x5"));
}

TEST(BuiltIns, RepeatAndMoveAsTheirDescriptionsSay) {
    struct Claim {
        std::string name;
        std::uint64_t period;
        Position shift{};
    };
    const std::vector<Claim> claims{{"glider", 4, {1, 1}},
                                    {"lwss", 4, {-2, 0}},
                                    {"mwss", 4, {-2, 0}},
                                    {"hwss", 4, {-2, 0}},
                                    {"loafer", 7, {-1, 0}},
                                    {"copperhead", 10, {0, -1}},
                                    {"block", 1},
                                    {"beehive", 1},
                                    {"eater", 1},
                                    {"blinker", 2},
                                    {"toad", 2},
                                    {"beacon", 2},
                                    {"pulsar", 3},
                                    {"figure-eight", 8},
                                    {"galaxy", 8},
                                    {"pentadecathlon", 15},
                                    {"queen-bee-shuttle", 30}};
    for (const Claim& claim : claims) {
        const auto universe = universe_of(open_pattern(claim.name));
        std::vector<Position> expected = live_cells(*universe);
        for (Position& cell : expected) {
            cell = {cell.x + claim.shift.x, cell.y + claim.shift.y};
        }

        universe->advance(claim.period, always);

        EXPECT_THAT(*universe, HasCells(expected)) << claim.name;
    }
}

std::uint64_t population_of(const std::string& name, std::uint64_t generation) {
    const auto universe = universe_of(open_pattern(name));
    universe->advance(generation, always);
    return universe->population();
}

TEST(BuiltIns, GrowAndDieAsTheirDescriptionsSay) {
    EXPECT_EQ(population_of("Gosper gun", 60), population_of("gosper-gun", 0) + 10);
    EXPECT_GT(population_of("diehard", 129), 0U);
    EXPECT_EQ(population_of("diehard", 130), 0U);
}

TEST(OpenPattern, SaysWhereTheNamesAreListed) {
    EXPECT_THAT([] { open_pattern("glidr"); }, FailsWith("life patterns"));
}

}  // namespace
}  // namespace life
