#include "kata_native/screens/watch.hpp"

#include <thread>

#include "judge/samples.hpp"
#include "life/error.hpp"
#include "support/scratch_folder.hpp"
#include "system/files.hpp"
#include "system/processes.hpp"

namespace life::kata {
namespace {

using testing::_;
using testing::AllOf;
using testing::AnyNumber;
using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Pair;

class MockWatchTerminal : public WatchTerminal {
public:
    MOCK_METHOD(TextStyle, style, (), (const, override));
    MOCK_METHOD(void, show, (const std::string& page), (override));
    MOCK_METHOD(void, show_meanwhile, (const std::string& page), (override));
    MOCK_METHOD(void, ring_bell, (), (override));
    MOCK_METHOD(std::optional<int>, wait_for_key, (std::chrono::milliseconds timeout), (override));
};

/// Each test is a conversation: the screen must show a page, and the student answers it with a key or a save.
class AWatch : public testing::Test {
protected:
    AWatch() {
        workspace.open();
        workspace.add_lessons(lessons, false);
        ON_CALL(terminal, wait_for_key).WillByDefault([this] {
            std::this_thread::yield();
            return next_key == 0 ? std::nullopt : std::optional(next_key.exchange(0));
        });
        EXPECT_CALL(judge, judge).Times(AnyNumber()).WillRepeatedly(passes_only_the_solution);
    }

    static Verdict passes_only_the_solution(const Lesson& lesson, const Sources& files,
                                            const JudgeOptions& options) {
        Verdict verdict = passing_verdict(lesson);
        verdict.files = files;
        if (files.at("src/sum.cpp") != "right") {
            verdict.on_bugs[0] = run_that(Outcome::passed);
        }
        options.on_light(verdict);
        return verdict;
    }

    void when_it_shows(const testing::Matcher<const std::string&>& page,
                       const std::function<void()>& answer) {
        EXPECT_CALL(terminal, show(page)).InSequence(conversation).WillOnce(answer);
    }

    std::function<void()> press(int key) {
        return [this, key] { next_key = key; };
    }
    std::function<void()> save(const std::string& code) {
        return [this, code] { folder.write("sum/src/sum.cpp", code); };
    }

    bool watch() {
        return Watch(
                   workspace, lessons, judge, terminal, [this](bool value) { is_cancelled = value; },
                   prepare.AsStdFunction())
            .run(0);
    }

    const std::vector<Lesson> lessons{sample_lesson("sum"), sample_lesson("next")};
    ScratchFolder folder;
    Workspace workspace{folder.path()};
    MockJudge judge;
    testing::NiceMock<MockWatchTerminal> terminal;
    testing::NiceMock<testing::MockFunction<void(const Lesson&)>> prepare;
    testing::Sequence conversation;
    std::atomic<int> next_key = 0;
    std::atomic<bool> is_cancelled = false;
};

TEST_F(AWatch, ShowsAVerdictAndQuits) {
    when_it_shows(AllOf(HasSubstr("[not passed yet]"), HasSubstr("Step 1 of 2")), press('q'));

    EXPECT_TRUE(watch());
}

TEST_F(AWatch, ShowsTheColourBeforeTheVerdictIsWhole) {
    EXPECT_CALL(terminal, show_meanwhile).Times(AnyNumber());
    EXPECT_CALL(terminal, show_meanwhile(HasSubstr("GREEN  sum"))).InSequence(conversation);
    when_it_shows(_, press('q'));

    watch();
}

TEST_F(AWatch, JudgesEachSaveAndRecordsAPass) {
    when_it_shows(HasSubstr("Step 1"), save("right"));
    when_it_shows(AllOf(HasSubstr("[PASSED]"), HasSubstr("Press n")), press('l'));
    when_it_shows(HasSubstr("[x] sum"), press('q'));

    watch();
}

TEST_F(AWatch, GivesTheHintsInTurn) {
    when_it_shows(_, press('h'));
    when_it_shows(HasSubstr("Hint 1 of 2"), press('h'));
    when_it_shows(HasSubstr("Hint 2 of 2"), press('q'));

    watch();
}

TEST_F(AWatch, SaysWhenThereIsNoHint) {
    save("right")();
    when_it_shows(_, press('h'));
    when_it_shows(HasSubstr("There is no hint"), press('q'));

    watch();
}

TEST_F(AWatch, MovesBetweenLessons) {
    when_it_shows(HasSubstr("Lesson 1 of 2"), press('n'));
    when_it_shows(HasSubstr("Lesson 2 of 2"), press('p'));
    when_it_shows(HasSubstr("Lesson 1 of 2"), press('q'));

    watch();
}

TEST_F(AWatch, PreparesForTheNextSaveOnlyOnceTheVerdictIsShown) {
    when_it_shows(_, press('q'));
    EXPECT_CALL(prepare, Call(Field(&Lesson::id, "sum"))).InSequence(conversation);

    watch();
}

TEST_F(AWatch, DropsACheckThatANewerSaveHasMadeStale) {
    save("slow")();
    EXPECT_CALL(judge, judge(_, Contains(Pair("src/sum.cpp", "slow")), _)).WillOnce([this]() -> Verdict {
        write_file(folder / "sum/src/sum.cpp", "right");
        while (!is_cancelled) {
            std::this_thread::yield();
        }
        throw Cancelled();
    });
    when_it_shows(HasSubstr("[PASSED]"), press('q'));

    watch();
}

TEST_F(AWatch, NamesAFaultOfTheMachineRecordsNothingAndTriesAgain) {
    EXPECT_CALL(judge, judge(Field(&Lesson::id, "sum"), _, _))
        .Times(2)
        .WillRepeatedly(testing::Throw(Error("the disk is full")));
    when_it_shows(HasSubstr("the disk is full"), press(' '));
    when_it_shows(HasSubstr("the disk is full"), press('q'));

    EXPECT_FALSE(watch());
    EXPECT_THAT(workspace.history().checks(), testing::IsEmpty());
}

}  // namespace
}  // namespace life::kata
