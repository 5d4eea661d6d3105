#include "formats/reading_support.hpp"

namespace life {
namespace {

TEST(Rle, ACountBeforeARowEndSkipsRows) {
    EXPECT_THAT(*cells_in("2$o2$bo!"), LooksLike(".. .. O. .. .O"));
}

TEST(Rle, IsNeverClippedToItsHeader) {
    EXPECT_THAT(*cells_in("x = 1, y = 1\nxyz$\nxA.o!"), LooksLike("OOO. OO.O"));
}

TEST(Rle, ALineBreakMayStandInsideARun) {
    EXPECT_THAT(*cells_in("x = 0, y = 0\n1\n#C note!\n0 o!"), LooksLike("OOOOOOOOOO"));
}

TEST(Rle, StopsAtTheEndMark) {
    EXPECT_THAT(*cells_in("x = 3, y = 1\n3o! found in 1970: 5o!\nmore?"), LooksLike("OOO"));
}

TEST(Rle, IsMeasuredWithoutMakingItsCells) {
    const Pattern pattern = pattern_in("x = 1, y = 1\n4000000000000o!");

    EXPECT_EQ(pattern.cell_count, 4'000'000'000'000U);
    EXPECT_EQ(pattern.bounds.size(), (Size{4'000'000'000'000, 1}));
}

TEST(Rle, CanBeRefusedBeforeItsEnd) {
    std::string text;
    for (int run = 0; run < 70'000; ++run) {
        text += "ob";
    }

    EXPECT_EQ(error_in(text + "?", {.on_count = [](std::uint64_t) { throw Error("too many"); }}), "too many");
}

TEST(Rle, ReadsWhatItsHashLinesSay) {
    const Pattern pattern =
        pattern_in("#CXRLE Pos=-10,7 Gen=5000000000\n#N Dot\n#O caf\xE9\x1B\n#r 23/36\no!");

    EXPECT_THAT(*universe_of(pattern), LooksLike("O", {-10, 7}));
    EXPECT_THAT(*cells_in("#R -1 -2\nx = 1, y = 1\no!"), LooksLike("O", {-1, -2}));
    EXPECT_EQ(pattern.about.generation, 5'000'000'000U);
    EXPECT_EQ(pattern.about.name, "Dot");
    EXPECT_THAT(pattern.about.comments, testing::ElementsAre("caf\xE9?"));
    EXPECT_EQ(to_string(pattern.about.rule), "B36/S23");
}

TEST(Rle, ReadsLifeHistorysOddStatesAsLive) {
    EXPECT_THAT(*cells_in("x = 5, y = 1, rule = LifeHistory\nABCDE!"), LooksLike("O.O.O"));
    EXPECT_THAT(error_in("x = 2, y = 1, rule = LifeHistory\nAF!"), IsAt("2:2", "state 6"));
}

TEST(Rle, PlacesCellsOnAFiniteBoardAsGollyDoes) {
    EXPECT_THAT(*cells_in("x = 3, y = 1, rule = B3/S23:T6,5\n3o!"), LooksLike("OOO", {2, 2}));
    EXPECT_THAT(*cells_in("x = 30, y = 30, rule = B3/S23:T6,5\n3o!"), LooksLike("OOO"));
    EXPECT_THAT(*cells_in("#CXRLE Pos=-3,-1\nx = 3, y = 1, rule = B3/S23:P6,5\n3o!"),
                LooksLike("OOO", {0, 1}));
}

TEST(Rle, PointsAtWhatIsWrong) {
    EXPECT_THAT(error_in("x = 3, y = 1\no?o!"), IsAt("2:2", "'?'"));
    EXPECT_THAT(error_in("x = 3, y = 1\nob12"), IsAt("2:3", "cut short"));
    EXPECT_THAT(error_in("x = 3, z = 1\no!"), IsAt("1:8", "rule ="));
    EXPECT_THAT(error_in("x = 1, y = 1\n99999999999999999999999o!"), IsAt("2:1", "range"));
    EXPECT_THAT(error_in("#CXRLE Pos=9223372036854775807,0\n2o!"), IsAt("2:2", "range"));
    EXPECT_THAT(error_in("x = 0, y = 0, rule = Life:T2\n3o!"), IsAt("2:2", "outside the 2x2 board"));
}

TEST(Rle, ItsRuleNeedNotBeOursIfItIsOverridden) {
    const std::string text = "x = 1, y = 1, rule = B2-a/S12\no!";

    EXPECT_THAT(error_in(text), IsAt("1:22", "non-totalistic"));
    EXPECT_EQ(to_string(read_pattern(text, "in", {.rule = BirthSurvivalRule({1}, {})}).about.rule), "B1/S");
}

TEST(ParseRule, ReadsEverySpellingOfOneRule) {
    for (const char* text : {"B3/S23", "b3s23", "S23/B3", "23/3", "Life", " B3 / S32 "}) {
        EXPECT_EQ(to_string(parse_rule(text).rule), "B3/S23") << text;
    }
    EXPECT_EQ(to_string(parse_rule("B2/S").rule), "B2/S");
    EXPECT_EQ(to_string(parse_rule("/2").rule), "B2/S");
}

TEST(ParseRule, ReadsTheBoardInASuffix) {
    EXPECT_EQ(parse_rule("B3/S23").shape, std::nullopt);
    EXPECT_EQ(parse_rule("B3/S23:T20,10").shape, (Shape{EdgeKind::wrap, {20, 10}}));
    EXPECT_EQ(parse_rule("life:p7").shape, (Shape{EdgeKind::dead, {7, 7}}));
}

TEST(ParseRule, RefusesOtherKindsByName) {
    const std::vector<std::pair<std::string, std::string>> refusals{{"/2/3", "more than two states"},
                                                                    {"B39/S23", "more than 8"},
                                                                    {"WireWorld", "'WireWorld'"},
                                                                    {"", "B3/S23"},
                                                                    {"Life:K4*,4", "Klein"},
                                                                    {"Life:C4", "cross"},
                                                                    {"Life:S4", "sphere"},
                                                                    {"Life:T4+1,4", "shifted"},
                                                                    {"Life:T0,4", "side of 0"}};
    for (const auto& refusal : refusals) {
        EXPECT_THAT([&] { parse_rule(refusal.first); }, FailsWith(refusal.second)) << refusal.first;
    }
}

}  // namespace
}  // namespace life
