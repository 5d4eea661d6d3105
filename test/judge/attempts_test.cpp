#include "judge/progress/attempts.hpp"

#include "judge/reporting/replay.hpp"
#include "judge/samples.hpp"

namespace life::kata {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Each save comes a minute after the one before.
class AnAttempt : public testing::Test {
protected:
    AnAttempt() { save("red", 0, "no code"); }

    /// Returns the remark on it.
    std::string save(const std::string& light, std::size_t tests, const std::string& code,
                     std::size_t accepted = 0) {
        seconds += 60;
        history.add(CheckRecord{
            "now", "sum", light, {std::to_string(tests), code}, tests, false, seconds, accepted, 0});
        return attempt().saves.back().remark;
    }

    Attempt attempt() const { return attempts_at(lesson, history).back(); }

    const Lesson lesson = sample_lesson();
    History history;
    std::int64_t seconds = 0;
};

TEST_F(AnAttempt, DrawsNoRemarkForRedGreenRefactor) {
    EXPECT_EQ(save("red", 1, "no code"), "");
    EXPECT_EQ(save("green", 1, "code", 1), "");
    EXPECT_EQ(save("green", 1, "tidy code", 1), "");

    EXPECT_THAT(attempt(), testing::FieldsAre(testing::SizeIs(4), 1, 60, Tally{1, 1}));
}

TEST_F(AnAttempt, TakesATestThatDoesNotCompileYetForAFailingOne) {
    save("amber", 1, "no code");

    EXPECT_EQ(save("green", 1, "code", 1), "");
    EXPECT_EQ(attempt().test_first, (Tally{1, 1}));
}

TEST_F(AnAttempt, DoesNotTakeHavingNoTestsForRed) {
    EXPECT_THAT(save("red", 0, "code", 1), HasSubstr("before there was any test"));
    EXPECT_THAT(save("green", 3, "code", 1), HasSubstr("came after its code"));

    EXPECT_THAT(attempt(), testing::FieldsAre(testing::_, 0, testing::_, Tally{0, 1}));
}

TEST_F(AnAttempt, DoesNotExcuseAFeatureThatHasNoNewTestEvenAfterATypingSlip) {
    save("red", 1, "no code");
    save("green", 1, "code", 1);
    save("amber", 1, "more cod");

    EXPECT_THAT(save("green", 1, "more code", 2), HasSubstr("new behaviour"));
}

TEST_F(AnAttempt, DrawsNoRemarkForFilesThatACommandPutThere) {
    save("green", 0, "no code");
    history.add(LessonRestarted{"sum"});

    EXPECT_EQ(save("green", 9, "the solution", 9), "");
}

TEST_F(AnAttempt, EndsWithAgainAndKeepsItsPass) {
    history.add(AttemptEnded{"sum", true});
    save("red", 0, "no code");

    EXPECT_EQ(attempts_at(lesson, history).size(), 2);
    EXPECT_TRUE(history.has_passed("sum", [] { return Sources(); }));
}

TEST_F(AnAttempt, IsReplayedWithEachSavesDiffAsText) {
    save("green", 1, "<script>");

    const std::string page = replay_page(lesson, {attempt()}, [](const WorkFingerprint& work) {
        return Sources{{"src/sum.cpp", work.code}};
    });

    EXPECT_THAT(page, AllOf(HasSubstr("href=\"#save-1.2\""), HasSubstr(">-no code<"),
                            HasSubstr(">+&#60;script&#62;<")));
}

}  // namespace
}  // namespace life::kata
