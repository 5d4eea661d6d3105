#include "kata/judging/verdict.hpp"

#include "kata/coaching/coach.hpp"
#include "kata/samples.hpp"
#include "kata/workspace/records.hpp"

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TestRun run_that(Outcome outcome) {
    return {{{"T.One", outcome, "the detail", outcome == Outcome::failed}}};
}

class APassingVerdict : public testing::Test {
protected:
    APassingVerdict() {
        verdict.own = verdict.acceptance = run_that(Outcome::passed);
        verdict.on_variants.assign(2, run_that(Outcome::passed));
        verdict.on_bugs.assign(2, run_that(Outcome::failed));
    }

    NextTask task() const { return next_task(sample_lesson(), verdict); }

    Verdict verdict;
};

TEST_F(APassingVerdict, EarnsEverything) {
    EXPECT_TRUE(verdict.passed());
    EXPECT_EQ(verdict.points().sum(), 100);
    EXPECT_THAT(task().request, HasSubstr("refactor"));
}

TEST_F(APassingVerdict, LosesInProportionForAMissedBugAndAsksForThatStep) {
    verdict.on_bugs[1] = run_that(Outcome::passed);

    EXPECT_FALSE(verdict.passed());
    EXPECT_EQ(verdict.points().bugs, 12.5);
    EXPECT_THAT(task().request, HasSubstr("Step 2 of 2"));
    EXPECT_THAT(task().hints, ElementsAre("test hint 2", "bug hint 2"));
}

TEST_F(APassingVerdict, CatchesNothingWithAnInvalidTestAndSaysThatFirst) {
    verdict.on_variants[1] = verdict.own = run_that(Outcome::failed);

    EXPECT_EQ(verdict.bug_tally(), (Tally{0, 2}));
    EXPECT_EQ(verdict.variant_tally(), (Tally{1, 2}));
    EXPECT_THAT(task().request, HasSubstr("The order is open."));
    EXPECT_EQ(task().evidence, "the detail");
}

TEST_F(APassingVerdict, CountsACrashOrAHangOnceAnExpectationHasFailed) {
    verdict.on_bugs[0] = run_that(Outcome::hung);

    EXPECT_TRUE(verdict.passed());
}

TEST_F(APassingVerdict, EarnsOnlyAcceptanceIfBugsMerelyCrash) {
    verdict.on_bugs = {run_that(Outcome::crashed), run_that(Outcome::threw)};

    EXPECT_FALSE(verdict.passed());
    EXPECT_THAT(verdict.points(), testing::FieldsAre(0, 25, 0, 0, 0));
}

TEST_F(APassingVerdict, AsksForCodeOnRedAndLeavesAcceptanceUntilLast) {
    verdict.acceptance = verdict.own = run_that(Outcome::failed);
    verdict.on_bugs[1] = run_that(Outcome::passed);
    EXPECT_THAT(task().hints, ElementsAre("Step 1: code hint 1"));

    verdict.own = run_that(Outcome::passed);
    EXPECT_THAT(task().request, HasSubstr("Write a test"));

    verdict.on_bugs[1] = run_that(Outcome::failed);
    EXPECT_THAT(task().request, HasSubstr("acceptance"));
}

TEST_F(APassingVerdict, HintsAtTheFirstStepThatTheRedTestIsAbout) {
    verdict.own = run_that(Outcome::failed);

    EXPECT_THAT(task().hints, ElementsAre("Step 1: code hint 1"));
}

TEST(Log, RemarksOnCodeThatHadNoRedBeforeIt) {
    const LogEntry red{"t", "sum", "red", "tests", "code 1", 1};
    const LogEntry green{"t", "sum", "green", "tests", "code 2", 1};
    const LogEntry still_green{"t", "sum", "green", "tests", "code 3", 1};

    EXPECT_THAT(describe_log({red, green}), testing::Not(HasSubstr("no red")));
    EXPECT_THAT(describe_log({red, green, still_green}), HasSubstr("no red"));
}

}  // namespace
}  // namespace life::kata
