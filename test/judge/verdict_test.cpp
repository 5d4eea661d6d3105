#include "judge/reporting/report.hpp"
#include "judge/samples.hpp"

namespace life::kata {
namespace {

TEST(AVerdict, ThatPassesEarnsEverything) {
    EXPECT_TRUE(passing_verdict().passed());
    EXPECT_EQ(passing_verdict().points().sum(), 100);
}

TEST(AVerdict, LosesInProportionForAMissedBug) {
    Verdict verdict = passing_verdict();
    verdict.on_bugs[1] = run_that(Outcome::passed);

    EXPECT_FALSE(verdict.passed());
    EXPECT_EQ(verdict.points().bugs, 12.5);
}

TEST(AVerdict, CountsACrashOrAHangOnceAnExpectationHasFailed) {
    Verdict verdict = passing_verdict();
    verdict.on_bugs[0] = run_that(Outcome::hung);

    EXPECT_TRUE(verdict.passed());
}

TEST(AVerdict, EarnsOnlyAcceptanceIfBugsMerelyCrash) {
    Verdict verdict = passing_verdict();
    verdict.on_bugs = {run_that(Outcome::crashed), run_that(Outcome::threw)};

    EXPECT_FALSE(verdict.passed());
    EXPECT_THAT(verdict.points(), testing::FieldsAre(0, 25, 0, 0, 0, 0, 0));
}

TEST(AVerdict, GivesNothingForATestThatNeverPasses) {
    for (const Outcome outcome : {Outcome::failed, Outcome::exited, Outcome::skipped}) {
        Verdict verdict = passing_verdict();
        verdict.own = run_that(outcome);
        verdict.on_variants = verdict.on_bugs = {verdict.own, verdict.own};

        EXPECT_EQ(verdict.points().sum(), 25) << describe(outcome);
    }
}

TEST(AVerdict, CountsABugThatFailsASuitesSetUp) {
    Verdict verdict = passing_verdict();
    verdict.on_bugs[0].tests[0].name = outside_any_test;

    EXPECT_TRUE(verdict.is_caught(0));
}

TEST(AHeadline, SaysWhetherTheLessonIsPassedAlthoughBothAreGreen) {
    Verdict unfinished = passing_verdict();
    unfinished.on_bugs[1] = run_that(Outcome::passed);

    ASSERT_EQ(unfinished.light(), Light::green);
    EXPECT_EQ(headline_end(unfinished), "  [not passed yet]\n");
    EXPECT_EQ(headline_end(passing_verdict()), "  [PASSED]\n");
}

}  // namespace
}  // namespace life::kata
