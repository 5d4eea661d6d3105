#include "analysis/explanation.hpp"

#include "analysis/comparison_report.hpp"
#include "analysis/explanation_report.hpp"
#include "analysis/json.hpp"
#include "formats/reading_support.hpp"

namespace life {
namespace {

using testing::Each;
using testing::HasSubstr;

Explanation explained_on(const std::string& engine) {
    return explain(pattern_in("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]"), engine);
}

Matrix end_of_first_pass(const std::string& engine) {
    Matrix board;
    for (const ExplainedStep& step : explained_on(engine).steps) {
        board = step.phase == "first pass" ? step.board : board;
    }
    return board;
}

TEST(Explain, ShowsWhatTheInPlaceEnginesHoldAfterTheirFirstPass) {
    EXPECT_EQ(end_of_first_pass("markers"), (Matrix{{0, 2, 0}, {3, 0, 1}, {2, 1, 1}, {0, 3, 0}}));
    EXPECT_EQ(end_of_first_pass("twobit"), (Matrix{{0, 1, 0}, {2, 0, 3}, {1, 3, 3}, {0, 2, 0}}));
}

class ExplainOnEachEngine : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Engines, ExplainOnEachEngine,
                         testing::Values("list", "hash", "counter", "copy", "markers", "twobit"));

TEST_P(ExplainOnEachEngine, GoesFromThisGenerationToTheNext) {
    const std::vector<ExplainedStep> steps = explained_on(GetParam()).steps;
    const Matrix next{{0, 0, 0}, {1, 0, 1}, {0, 1, 1}, {0, 1, 0}};

    EXPECT_EQ(steps.front().board, (Matrix{{0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {0, 0, 0}}));
    EXPECT_EQ(steps[steps.size() - 2].board, next);
    EXPECT_EQ(steps.back().board, next);
}

TEST_P(ExplainOnEachEngine, GivesEachCellItsOwnCountAndRule) {
    std::map<Position, std::string> said;
    for (const ExplainedStep& step : explained_on(GetParam()).steps) {
        if (step.count) {
            said[*step.cell] = step.text;
        }
    }

    EXPECT_EQ(said.size(), 12U);
    EXPECT_THAT((said[{1, 0}]), HasSubstr("(1, 0) is live, with 1 live neighbour. Underpopulation"));
    EXPECT_THAT((said[{0, 1}]), HasSubstr("dead, with 3 live neighbours. Reproduction"));
    EXPECT_THAT((said[{1, 2}]), HasSubstr("live, with 3 live neighbours. Survival"));
}

TEST_P(ExplainOnEachEngine, HasALegendForEveryValueOnTheBoard) {
    const Explanation explanation = explained_on(GetParam());

    for (const ExplainedStep& step : explanation.steps) {
        EXPECT_THAT(step.board, Each(Each(testing::Lt(std::ssize(explanation.legend)))));
    }
}

TEST(Explain, ShowsTheCounterEnginesNextGenerationGrowingByOneDecisionAtATime) {
    const std::vector<ExplainedStep> steps = explained_on("counter").steps;
    const Matrix& result = steps.back().board;
    Matrix so_far(4, {std::nullopt, std::nullopt, std::nullopt});

    for (const ExplainedStep& step : steps) {
        if (step.phase == "decide") {
            const auto x = static_cast<std::size_t>(step.cell->x);
            const auto y = static_cast<std::size_t>(step.cell->y);
            so_far[y][x] = result[y][x];
            EXPECT_EQ(step.next, so_far);
        }
    }
    EXPECT_EQ(so_far, result);
}

TEST(Explain, DrawsTheCounterEnginesThreeGridsSideBySide) {
    const Explanation explanation = explained_on("counter");

    EXPECT_THAT(step_as_lines(explanation, 1, 80), testing::Contains(" board        counts       next"));
}

TEST(Explain, GivesAnInfinitePatternRoomToGrow) {
    EXPECT_EQ(explain(pattern_in("OOO"), "copy").steps.back().board,
              (Matrix{{0, 0, 1, 0, 0}, {0, 0, 1, 0, 0}, {0, 0, 1, 0, 0}}));
}

TEST(Explain, DrawsTheCurrentCellItsNeighboursAndItsLine) {
    EXPECT_THAT(step_as_lines(explained_on("markers"), 2, 80),
                testing::IsSupersetOf<testing::Matcher<std::string>>(
                    {"(0)[2](0)", "(0)(0)(1)", testing::StartsWith("> for each cell: count")}));
}

TEST(Comparison, FitsTheExponent) {
    const Series series{"list", "dense", {{1, 1, 3e-6}, {2, 10, 3e-4}, {4, 100, 3e-2}, {8, 1000, 3, 2048}}};

    EXPECT_NEAR(series.exponent(), 2, 1e-9);
    EXPECT_THAT(comparison_as_table({series}),
                AllOf(HasSubstr("k = 2.0"), HasSubstr("30.0 ms"), HasSubstr("2 KiB")));
}

}  // namespace
}  // namespace life
