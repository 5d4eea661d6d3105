#include "e2e/driver.hpp"

namespace life {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using RunCommand = EndToEnd;

TEST_F(RunCommand, AnswersInTheFormatOfItsInput) {
    EXPECT_EQ(output_of("life run -", "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]"),
              "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]\n");
    EXPECT_EQ(output_of("life run - -g 2", "Generation 7:\n1 2\n**\n"), "Generation 9:\n1 2\n..\n");
}

TEST_F(RunCommand, GoesOnFromAFileThatItWrote) {
    output_of("life run glider --size 8x6 --edges wrap --rule B36/S23 -g 10 -o half.rle");

    EXPECT_EQ(output_of("life run half.rle -g 20 --engine list"),
              output_of("life run glider --rule B36/S23:T8,6 -g 30 --to rle"));
}

TEST_F(RunCommand, KeepsTheFilesEdgesUnderAnotherRule) {
    EXPECT_THAT(output_of("life run - --rule B2/S", "x = 1, y = 1, rule = B3/S23:T4,4\no!"),
                HasSubstr("B2/S:T4,4"));
}

TEST_F(RunCommand, FillsAnInfiniteBoardAtRandom) {
    EXPECT_EQ(output_of("life run random --size 3x1 --density 1 --edges infinite --to stats"),
              "generation 1\npopulation 3\nbounds 1 -1 1 3\n");
}

TEST_F(RunCommand, NamesThePlaceOfAFaultAndKeepsTheOutputFile) {
    folder.write("bad.rle", "x = 3, y = 1\no?o!");
    folder.write("out.rle", "precious");

    EXPECT_THAT(shell("life run bad.rle -o out.rle"), testing::FieldsAre(2, "", StartsWith("bad.rle:2:2: ")));
    EXPECT_EQ(folder.read("out.rle"), "precious");
}

TEST_F(RunCommand, ReportsAFullDisk) {
    if (!std::filesystem::exists("/dev/full")) {
        GTEST_SKIP() << "this system has no /dev/full";
    }
    EXPECT_THAT(shell("life run glider >/dev/full"), IsRefusal("disk"));
    EXPECT_THAT(shell("life run glider -o /dev/full"), IsRefusal("No space"));
}

TEST_F(RunCommand, SkipsAheadOnceTheBoardStandsStill) {
    EXPECT_EQ(output_of("life run diehard -g 2^60 --to stats"),
              "generation 1152921504606846976\npopulation 0\nbounds none\n");
}

TEST_F(RunCommand, RefusesBadUsage) {
    EXPECT_THAT(shell("life rnu glider"), IsRefusal("'rnu' is not a command"));
    EXPECT_THAT(shell("life run"), IsRefusal("PATTERN"));
    EXPECT_THAT(shell("life run glider -g lots"), IsRefusal("--generations lots"));
    EXPECT_THAT(shell("life run glider --edges wrap"), IsRefusal("--size"));
    EXPECT_THAT(shell("life run glider --size 2x2"), IsRefusal("does not fit"));
    EXPECT_THAT(shell("life run glider --engine warp"), IsRefusal("hash"));
    EXPECT_THAT(shell("life run random"), IsRefusal("--size"));
    EXPECT_THAT(shell("life run -", "99999999999o!"), IsRefusal("--memory"));
    EXPECT_THAT(shell("life run -", "#CXRLE Gen=9223372036854775807\no!"), IsRefusal("last generation"));
}

TEST_F(RunCommand, SaysWhatTheFormatLoses) {
    EXPECT_THAT(shell("life run glider --rule B36/S23 --to life106").err, HasSubstr("B36/S23"));
    EXPECT_EQ(shell("life run glider --rule B36/S23 --to rle").err, "");
}

TEST_F(RunCommand, DrawsAPicture) {
    output_of("life run glider -o a.SVG --cell-size 10 --no-grid");

    EXPECT_THAT(folder.read("a.SVG"), HasSubstr(R"(width="50" height="50")"));
    EXPECT_THAT(shell("life run - -g 0 --to svg", "o99999bo!").err, HasSubstr("scaled down"));
    EXPECT_THAT(shell("life frames glider -o a.svg"), IsRefusal(".gif"));
}

TEST_F(RunCommand, IsSuggestedWhenFramesIsAskedForOnePicture) {
    EXPECT_THAT(shell("life frames glider -o a.png"), IsRefusal("for one picture, use 'life run'"));
}

#ifdef LIFE_HAS_ZLIB
TEST_F(RunCommand, ReadsGzipAndRefusesItWhenItIsCutShort) {
    output_of("life run acorn -g 50 -o a.rle && gzip -k a.rle && head -c 60 a.rle.gz >short.gz");

    EXPECT_EQ(output_of("life run a.rle.gz"), output_of("life run a.rle"));
    EXPECT_EQ(output_of("life run - <a.rle.gz"), output_of("life run a.rle"));
    EXPECT_THAT(shell("life run short.gz"), IsRefusal("damaged"));
}
#endif

using InfoCommand = EndToEnd;

TEST_F(InfoCommand, CountsFromTheFilesGeneration) {
    EXPECT_THAT(output_of("life info - --json", "#CXRLE Gen=7\nbo$2bo$3o!"),
                StartsWith(R"({"kind":"spaceship","period":4,"displacement":[1,1],"from_generation":7,)"));
    EXPECT_THAT(output_of("life info acorn -g 9"), AllOf(HasSubstr("unknown"), HasSubstr("by generation 9")));
}

using ExplainCommand = EndToEnd;

TEST_F(ExplainCommand, PrintsItsStepsOrWritesAPage) {
    EXPECT_THAT(output_of("life explain blinker"), AllOf(HasSubstr("markers"), HasSubstr("Step 32 of 32")));
    EXPECT_EQ(output_of("life explain blinker --engine hash -o a.html"), "");
    EXPECT_THAT(folder.read("a.html"), HasSubstr(R"("engine":"hash")"));
    EXPECT_THAT(shell("life explain gosper-gun"), IsRefusal("20x20"));
}

using LongRun = EndToEnd;

TEST_F(LongRun, CompareMeasuresEveryEngineOnBothKindsOfBoard) {
    EXPECT_THAT(output_of("life compare --json -o plot.svg"),
                AllOf(HasSubstr(R"("list","board":"dense")"), HasSubstr(R"("twobit","board":"sparse")")));
    EXPECT_THAT(folder.read("plot.svg"), HasSubstr("counter, k = "));
}

TEST_F(LongRun, TheRPentominoSettlesAt116Cells) {
    EXPECT_THAT(output_of("life run r-pentomino -g 1,103 --to stats"), HasSubstr("population 116\n"));
}

TEST_F(LongRun, TheAcornSettlesAt633Cells) {
    EXPECT_THAT(output_of("life run acorn -g 5206 --to stats"), HasSubstr("population 633\n"));
}

using FramesCommand = EndToEnd;

TEST_F(FramesCommand, KeepsOneWindowThatHoldsEveryFrame) {
    EXPECT_EQ(output_of("life frames blinker --count 2"),
              "Frame 1:\n...\nOOO\n...\n\nFrame 2:\n.O.\n.O.\n.O.\n\n");
}

TEST_F(FramesCommand, DrawsFourFramesInBlocks) {
    const std::string frames = output_of("life frames glider --size 20x20 --style blocks");

    EXPECT_EQ(frames.size(), 4 * (std::string("Frame 1:\n\n").size() + std::size_t{81} * 82));
    EXPECT_EQ(std::ranges::count(frames, '#'), 4 * 5 * 9);
}

using AskCommand = EndToEnd;

TEST_F(AskCommand, AsksAgainAfterABadAnswer) {
    EXPECT_THAT(
        shell("life ask", "round\ndead\n2x1\n0 0\n\n1\n"),
        testing::FieldsAre(0, "Generation 0:\nO.\n\nGeneration 1:\n..\n\n", HasSubstr("Sorry, edges are")));
}

TEST_F(AskCommand, EndsCleanlyWithItsInput) {
    EXPECT_EQ(output_of("life ask", "dead\n"), "");
}

using Program = EndToEnd;

TEST_F(Program, PrintsGenerationsWhenThereIsNoTerminal) {
    EXPECT_THAT(output_of("life"), HasSubstr("Frame 4:"));
    EXPECT_THAT(output_of("life blinker"), HasSubstr("OOO"));
}

TEST_F(Program, ExplainsItself) {
    EXPECT_THAT(output_of("life --help"), AllOf(HasSubstr("frames"), HasSubstr("patterns")));
    EXPECT_THAT(output_of("life help run"), HasSubstr("--generations"));
    EXPECT_THAT(output_of("life --version"), StartsWith("life "));
    EXPECT_THAT(output_of("life patterns"), testing::ContainsRegex("glider .*Richard Guy"));
}

TEST_F(EndToEnd, OptionsForRandomAreCheckedWhateverThePattern) {
    EXPECT_THAT(shell("life run glider --seed x"), IsRefusal("--seed x"));
    EXPECT_THAT(shell("life run glider --density 0.3"), IsRefusal("only for the pattern 'random'"));
}

}  // namespace
}  // namespace life
