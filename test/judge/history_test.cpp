#include "judge/progress/history_json.hpp"
#include "judge/progress/migration.hpp"
#include "judge/samples.hpp"
#include "support/errors.hpp"

namespace life::kata {
namespace {

using testing::HasSubstr;

const Sources right_work{{"src/sum.cpp", "right"}};
const Sources wrong_work{{"src/sum.cpp", "wrong"}};

CheckRecord check_of(const Sources& work, bool passed) {
    return {"noon", "sum", passed ? "green" : "red", WorkFingerprint::of(work), 1, passed};
}

History history_of(const std::vector<HistoryEvent>& events, History history = {}) {
    std::string lines;
    for (const HistoryEvent& event : events) {
        lines += event_to_json(event);
    }
    add_events_from_json(lines, history);
    return history;
}

bool is_passed(const History& history, const Sources& files) {
    return history.has_passed("sum", [&] { return files; });
}

TEST(AHistory, KeepsAPassUntilChangedFilesFailACheck) {
    EXPECT_TRUE(is_passed(history_of({check_of(right_work, true)}), wrong_work));
    EXPECT_FALSE(
        is_passed(history_of({check_of(right_work, true), check_of(wrong_work, false)}), wrong_work));
}

TEST(AHistory, KeepsAPassThatAStricterJudgeWouldNotGive) {
    EXPECT_TRUE(is_passed(history_of({check_of(right_work, true), check_of(right_work, false)}), right_work));
}

TEST(AHistory, KeepsAPassWhenAnotherClonesFailureIsMergedInAfterIt) {
    EXPECT_TRUE(is_passed(history_of({check_of(right_work, true), check_of(wrong_work, false)}), right_work));
}

TEST(AHistory, ForgetsThePassAndTheHintsOfALessonThatIsRestarted) {
    const History history =
        history_of({check_of(right_work, true), HintsShown{"sum", "task", 2}, LessonRestarted{"sum"}});

    EXPECT_FALSE(is_passed(history, wrong_work));
    EXPECT_EQ(history.hints_shown("sum", "task"), 0U);
}

TEST(AHistory, RecordsACheckOnlyIfTheFilesHaveChangedOrHaveNewlyPassed) {
    const Verdict verdict = passing_verdict();

    EXPECT_TRUE(history_of({check_of(wrong_work, true)}).record_of(verdict, {"noon"}));
    EXPECT_TRUE(history_of({check_of(verdict.files, false)}).record_of(verdict, {"noon"}));
    EXPECT_FALSE(history_of({check_of(verdict.files, true)}).record_of(verdict, {"noon"}));
}

TEST(AStoredHistory, LosesOnlyALineThatIsCutShortOrDamaged) {
    const std::string line = event_to_json(check_of(right_work, true));
    History history;

    add_events_from_json(line.substr(0, 40) + line + "<<<<<<< HEAD\n{\"version\":2,\"lesson\":7}\n" + line,
                         history);

    EXPECT_EQ(history.checks().size(), 2U);
}

History migrated(const std::string& lessons, const History& log, const Sources& files) {
    const std::string state =
        "{\"version\": 1, \"courses\": [\"../lab\"], \"lessons\": {\n" + lessons + "\n}}";
    return history_of(migrate_state(state, log, [&](const std::string&) { return files; }).events, log);
}

TEST(AVersion1State, GivesItsPassesHintsLessonsAndCourses) {
    const History history = migrated(R"("sum": {"passed": true, "hints": {"task": 2}})", {}, right_work);

    EXPECT_TRUE(is_passed(history, right_work));
    EXPECT_EQ(history.hints_shown("sum", "task"), 2U);
    EXPECT_THAT(history.added_lessons(), testing::ElementsAre("sum"));
    EXPECT_THAT(history.courses(), testing::ElementsAre("../lab"));
}

TEST(AVersion1State, KeepsAPassAlthoughAFileThatItIgnoredNowFails) {
    const Sources files = overlaid(right_work, {{"test/mine.cc", "fails"}});

    const History history = history_of(
        {check_of(files, false)},
        migrated(R"("sum": {"passed": true, "hints": {}})", history_of({check_of(right_work, true)}), files));

    EXPECT_TRUE(is_passed(history, files));
    EXPECT_FALSE(is_passed(history, overlaid(files, {{"test/mine.cc", "changed"}})));
}

TEST(AVersion1State, GivesNoPassToALessonThatWasResetAfterPassing) {
    EXPECT_FALSE(is_passed(migrated(R"("sum": {"passed": false, "hints": {}})",
                                    history_of({check_of(right_work, true)}), wrong_work),
                           wrong_work));
}

TEST(AVersion1State, IsReadOnBothSidesOfAConflict) {
    const History history = migrated(
        "<<<<<<< HEAD\n"
        R"("sum": {"passed": false, "hints": {"task": 1}})"
        "\n||||||| base\nanything\n=======\n"
        R"("sum": {"passed": true, "hints": {}})"
        "\n>>>>>>> theirs",
        {}, right_work);

    EXPECT_TRUE(is_passed(history, right_work));
    EXPECT_EQ(history.hints_shown("sum", "task"), 1U);
}

TEST(AStateOfALaterRelease, IsRefused) {
    EXPECT_THAT([] { migrate_state(R"({"version": 99})", {}, {}); }, FailsWith("later release"));
}

}  // namespace
}  // namespace life::kata
