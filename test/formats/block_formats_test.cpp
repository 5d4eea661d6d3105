#include "formats/reading_support.hpp"

namespace life {
namespace {

TEST(Life105, PlacesEachBlock) {
    const std::string text = "#Life 1.05\n#D two\n#N\n#P -2 -1\n**\n\n.\n*\n#P\n.*\n#P 1 -1\n*\n";

    EXPECT_THAT(*cells_in(text), LooksLike("OO.O .... O... .O..", {-2, -1}));
}

TEST(Life105, TakesHashRForARule) {
    EXPECT_EQ(to_string(pattern_in("#Life 1.05\n#R 125/36\n*").about.rule), "B36/S125");
}

TEST(Life105, PointsAtWhatIsWrong) {
    EXPECT_THAT(error_in("#Life 1.05\n#P 1\n*"), IsAt("2:5", "number"));
    EXPECT_THAT(error_in("#Life 1.05\n*?"), IsAt("2:2", "'?'"));
    EXPECT_THAT(error_in("#Life 1.05\n#P 9223372036854775807 0\n**"), IsAt("3:1", "range"));
}

TEST(Apgcode, SkipsColumnsAndStartsStrips) {
    EXPECT_THAT(*cells_in("xs0_1w1x1y11z1"), LooksLike("O..O...O.....O . . . . O"));
}

TEST(Apgcode, MayStandInPlaceOfAFile) {
    EXPECT_THAT(*universe_of(open_pattern("xs4_33")), LooksLike("OO OO"));
}

TEST(Apgcode, PointsAtWhatIsWrong) {
    EXPECT_THAT(error_in("xq4_15-3"), IsAt("1:7", "'-'"));
    EXPECT_THAT(error_in("xq4_15y"), IsAt("1:8", "no more"));
    EXPECT_THAT(error_in("xq4_"), IsAt("1:1", "xq4_153"));
    EXPECT_THAT(error_in("xs4_33\nxs4_33"), IsAt("2:1", "one apgcode"));
}

/// A full square with a side of 2^level.
std::string full_macrocell(int level) {
    std::string text = "[M2]\n1 1 1 1 1\n";
    for (int node = 1; node < level; ++node) {
        text += std::to_string(node + 1);
        for (int corner = 0; corner < 4; ++corner) {
            text += " " + std::to_string(node);
        }
        text += "\n";
    }
    return text;
}

TEST(Macrocell, HasItsSouthEastQuarterAtZeroOne) {
    const Pattern pattern = pattern_in("[M2] (x)\n#R B36/S23\n#G 12\n*$\n.*$\n4 0 1 0 2\n");

    EXPECT_THAT(*universe_of(pattern), HasCells({{0, -7}, {1, 1}}));
    EXPECT_EQ(pattern.bounds, (Area{{0, -7}, {1, 1}}));
    EXPECT_EQ(pattern.about.generation, 12U);
    EXPECT_EQ(to_string(pattern.about.rule), "B36/S23");
}

TEST(Macrocell, IsMeasuredWithoutBeingExpanded) {
    const Pattern pattern = pattern_in(full_macrocell(30));

    EXPECT_EQ(pattern.cell_count, std::uint64_t{1} << 60);
    EXPECT_EQ(pattern.bounds.size(), (Size{1 << 30, 1 << 30}));
}

TEST(Macrocell, IsRunAndWrittenAsATree) {
    const Pattern pattern = pattern_in(full_macrocell(30));
    const auto universe = make_universe({}, pattern.about.rule, {});
    fill(*universe, pattern);

    universe->advance(1, always);

    // The corners survive, and a line is born along each side.
    EXPECT_EQ(pattern_in(write_pattern(Format::mc, *universe, {})).cell_count, (std::uint64_t{4} << 30) - 4);
}

TEST(Macrocell, ReadsLifeHistoryAndFiniteBoards) {
    EXPECT_THAT(*cells_in("[M2]\n#R LifeHistory\n1 1 2 3 4\n"), LooksLike("O. O.", {-1, 0}));
    EXPECT_THAT(*cells_in("[M2]\n#R B3/S23:T4,4\n*$\n4 0 0 0 1\n"), LooksLike("O", {2, 3}));
}

TEST(Macrocell, PointsAtWhatIsWrong) {
    EXPECT_THAT(error_in("[M2]\n*$\n4 0 0 0 7\n"), IsAt("3:9", "no node 7"));
    EXPECT_THAT(error_in("[M2]\n*$\n5 0 1 0 0\n"), IsAt("3:5", "level 3"));
    EXPECT_THAT(error_in("[M2]\n*$\n4 0 1\n"), IsAt("3:6", "number"));
    EXPECT_THAT(error_in("[M2]\n........*$\n"), IsAt("2:9", "8x8"));
    EXPECT_THAT(error_in("[M2]\n1 0 0 2 0\n"), IsAt("2:7", "state 2"));
    EXPECT_THAT(error_in("[M2]\n#R Life:P2\n*$\n4 1 0 0 0\n"), IsAt("4:1", "outside"));
    EXPECT_THAT(error_in(full_macrocell(65)), IsAt("66:1", "range"));
}

TEST(APatternFromATree, IsWhatItsRunsSayOnceTheyAreReplaced) {
    Pattern pattern = pattern_in("[M2]\n**$**$\n");
    pattern.for_each_run = [](const RunSink& sink) { sink({0, 0}, 1); };

    EXPECT_EQ(make_universe({"hashlife"}, pattern)->population(), 1U);
}

}  // namespace
}  // namespace life
