// The fast engines beside Board, at the places where bits, tiles and squares meet.

#include <random>

#include <gmock/gmock.h>

#include "engines/any_universe.hpp"
#include "engines/hashlife/tree_editing.hpp"
#include "engines/planes/adaptive_plane.hpp"
#include "engines/tree_builder.hpp"
#include "life/formats.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"

namespace life {
namespace {

std::unique_ptr<Universe> soup_on(const EngineChoice& engine, const std::string& rule, const Shape& shape,
                                  Size size, Position corner = {}) {
    auto universe = make_universe(engine, parse_rule(rule).rule, shape);
    Pattern soup = random_pattern(size, 0.4, 7);
    fill(*universe, {.for_each_run = [&](const RunSink& sink) {
        soup.for_each_run([&](Position at, std::int64_t length) {
            sink({at.x + corner.x, at.y + corner.y}, length);
        });
    }});
    return universe;
}

std::vector<Position> cells_after(std::uint64_t generations, const std::unique_ptr<Universe>& universe) {
    EXPECT_EQ(universe->advance(generations, always), generations);
    return live_cells(*universe);
}

std::unique_ptr<Universe> universe_with(const EngineChoice& engine, const std::string& name,
                                        const Shape& shape = {}) {
    auto universe = make_universe(engine, BirthSurvivalRule::conway(), shape);
    fill(*universe, open_pattern(name));
    return universe;
}

class FastEngine : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Each, FastEngine, testing::Values("packed", "hashlife", "auto"),
                         [](const auto& each) { return each.param; });

TEST_P(FastEngine, AgreesWithBoardAtWidthsAroundWordBorders) {
    for (const std::int64_t width : {1, 2, 3, 4, 5, 63, 64, 65, 255, 256, 257, 512}) {
        for (const EdgeKind edges : {EdgeKind::dead, EdgeKind::wrap}) {
            const Shape shape{edges, {width, width < 100 ? 33 : 3}};
            const char* rule = width % 2 == 0 ? "B3/S23" : "B368/S0245";

            EXPECT_EQ(cells_after(3, soup_on({GetParam()}, rule, shape, shape.size)),
                      cells_after(3, soup_on({"hash"}, rule, shape, shape.size)))
                << width;
        }
    }
}

TEST_P(FastEngine, AgreesWithBoardAcrossTileCornersNearAndFar) {
    for (const char* rule : {"B3/S23", "B36/S23", "B2/S", "B1/S012345678", "B3678/S34678"}) {
        for (const std::int64_t at : {std::int64_t{-5}, INT64_MIN + 59, INT64_MAX - 68}) {
            EXPECT_EQ(cells_after(11, soup_on({GetParam()}, rule, {}, {10, 10}, {at, at})),
                      cells_after(11, soup_on({"hash"}, rule, {}, {10, 10}, {at, at})))
                << rule << " at " << at;
        }
    }
}

TEST_P(FastEngine, WakesForCellsThatArePlacedOrErasedBetweenSteps) {
    const auto fast = soup_on({GetParam()}, "B3/S23", {}, {1, 1});
    const auto board = soup_on({"hash"}, "B3/S23", {}, {1, 1});
    std::mt19937 random(9);
    for (int round = 0; round < 300; ++round) {
        std::vector<Cell> cells(random() % 6);
        for (Cell& cell : cells) {
            cell = {{static_cast<int>(random() % 4) - 2, static_cast<int>(random() % 4) - 2},
                    random() % 3 == 0 ? State::dead : State::alive};
        }
        fast->place(cells);
        board->place(cells);
        const std::uint64_t generations = random() % 5;

        ASSERT_EQ(cells_after(generations, fast), cells_after(generations, board)) << round;
    }
}

TEST_P(FastEngine, KnowsTheRPentomino) {
    EXPECT_EQ(cells_after(1103, universe_with({GetParam()}, "r-pentomino")).size(), 116U);
}

TEST_P(FastEngine, SkipsTheCyclesOfAFiniteBoard) {
    for (const std::int64_t side : {std::int64_t{5}, std::int64_t{1} << 40}) {
        const Shape shape{EdgeKind::wrap, {side, side}};

        EXPECT_EQ(cells_after(INT64_MAX, universe_with({GetParam()}, "blinker", shape)),
                  cells_after(1, universe_with({"hash"}, "blinker", shape)));
    }
}

TEST_P(FastEngine, SaysWhenAPatternOutgrowsItsMemory) {
    const auto universe = make_universe({GetParam(), 1}, BirthSurvivalRule::conway(), {});
    std::mt19937_64 random(1);
    std::vector<Cell> scattered(3000);
    for (Cell& cell : scattered) {
        cell = {{static_cast<std::int64_t>(random()), static_cast<std::int64_t>(random())}, State::alive};
    }

    EXPECT_THAT([&] { universe->place(scattered); }, FailsWith("--memory"));
}

TEST(Threads, ChangeNoCell) {
    for (const Shape& shape : {Shape{}, Shape{EdgeKind::wrap, {2100, 1100}}}) {
        const auto after_steps = [&](unsigned threads) {
            const auto universe =
                make_universe({.name = "packed", .threads = threads}, BirthSurvivalRule::conway(), shape);
            std::mt19937_64 random(3);
            Strips soup;
            for (std::int64_t index = 0; index < std::int64_t{32} * 1100; ++index) {
                soup.push_back({{index % 32 * 64, index / 32}, random()});
            }
            dynamic_cast<FastUniverse&>(*universe).set_cells(soup, State::alive);
            universe->advance(12, always);
            return tree_of(*universe);
        };

        EXPECT_TRUE(*after_steps(1) == *after_steps(3));
    }
}

TEST(HashLife, PutsAGliderWhereItShouldBeAfter2To60Generations) {
    for (const char* engine : {"hashlife", "auto"}) {
        const auto universe = universe_with({engine}, "glider");

        universe->advance(std::uint64_t{1} << 60, always);

        EXPECT_THAT(*universe, LooksLike(glider, {std::int64_t{1} << 58, std::int64_t{1} << 58}));
    }
}

TEST(HashLife, RefusesToLeapOutOfTheCoordinates) {
    HashLife universe(BirthSurvivalRule::conway(), 64);
    universe.place(cells_of(glider, {INT64_MAX - 1000, 0}));

    EXPECT_THAT([&] { universe.advance(8192, always); }, FailsWith("coordinate range"));
}

TEST(HashLife, GivesTheSameCellsWhenItMustCollectGarbage) {
    EXPECT_EQ(cells_after(600, soup_on({"hashlife", 1}, "B3/S23", {}, {128, 128})),
              cells_after(600, soup_on({"packed"}, "B3/S23", {}, {128, 128})));
}

TEST(HashLife, CanBeStoppedInTheMiddleOfALeapAndGoOn) {
    const auto universe = universe_with({"hashlife"}, "r-pentomino");
    int asked = 0;

    EXPECT_EQ(universe->advance(1024, [&] { return ++asked < 3; }), 0U);
    EXPECT_EQ(cells_after(1103, universe).size(), 116U);
}

TEST(HashLife, CountsPast64BitsExactly) {
    NodeStore store;
    Leaf blocks{};
    blocks.row(5) = blocks.row(6) = 6;
    Root root{store.add(blocks), Leaf::level};
    while (root.level < 40) {
        root = {store.join({root.id, root.id, root.id, root.id}, root.level + 1), root.level + 1};
    }
    HashLife universe(BirthSurvivalRule::conway(), 64);
    universe.place_tree(to_quadtree(store, root));

    universe.advance(1'000'000, always);

    EXPECT_EQ(write_pattern(Format::stats, universe, {}).substr(13, 34),
              "population 18889465931478580854784");
    EXPECT_THAT([&] { universe.population(); }, FailsWith("64 bits"));
}

TEST(Auto, LeapsOverWhatIsRegularAndStepsThroughChaos) {
    const auto is_leaping_after = [](std::uint64_t generations, const Pattern& pattern) {
        AdaptivePlane universe(pattern.about.rule, {});
        fill(universe, pattern);
        universe.advance(generations, always);
        return universe.is_leaping();
    };

    EXPECT_TRUE(is_leaping_after(1'000'000, open_pattern("gosper-gun")));
    EXPECT_FALSE(is_leaping_after(100, random_pattern({256, 256}, 0.5, 1)));
}

TEST(Quadtree, GivesOneCellForEachSquareThatHoldsAny) {
    const TreePtr tree =
        with_cells_set(Quadtree(), strips_of({{0, 1}, {1, 2}, {2, 1}, {-1, 1}, {1000, 1000}}), State::alive);
    const auto count_at = [&](int level, const Area& window) {
        int count = 0;
        tree->sample(window, level, [&](Position) { ++count; });
        return count;
    };

    EXPECT_EQ(count_at(0, whole_plane), 5);
    EXPECT_EQ(count_at(1, whole_plane), 4);
    EXPECT_EQ(count_at(8, whole_plane), 3);
    EXPECT_EQ(count_at(40, whole_plane), 2);
    EXPECT_EQ(count_at(8, {{256, 0}, {2000, 2000}}), 1);
}

}  // namespace
}  // namespace life
