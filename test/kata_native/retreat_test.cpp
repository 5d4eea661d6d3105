#include "kata_native/practice/retreat.hpp"

#include <thread>

#include "judge/samples.hpp"
#include "support/errors.hpp"
#include "support/fakes.hpp"
#include "support/scratch_folder.hpp"
#include "system/processes.hpp"

namespace life::kata {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A second passes at each wait for a key, unless a check is running. The script says what happens when.
class TickingTerminal : public WatchTerminal {
public:
    TextStyle style() const override { return {}; }
    void show(const std::string& shown) override { page = shown; }
    void show_meanwhile(const std::string& shown) override { page = shown; }
    void ring_bell() override { bells.push_back(second); }

    std::optional<int> wait_for_key(std::chrono::milliseconds /*timeout*/) override {
        if (page.find("Checking") != std::string::npos) {
            std::this_thread::yield();
            return std::nullopt;
        }
        clock.sleep(std::chrono::seconds(1));
        ++second;
        return script.contains(second) ? script.at(second)() : second > 200 ? 'q' : 0;
    }

    FakeClock clock;
    int second = 0;
    std::map<int, std::function<int()>> script;
    std::string page;
    std::vector<int> bells;
};

class ARetreat : public testing::Test {
protected:
    /// The light is green if the code says so.
    void run(const RetreatPlan& plan) {
        const auto check = [](const Sources& files) {
            Verdict verdict;
            verdict.own.tests = {
                {"A.a", files.at("src/sum.cpp") == "green" ? Outcome::passed : Outcome::failed}};
            return verdict;
        };
        Retreat(lesson, cards, rounds, plan, terminal, terminal.clock).run(check, [](bool) {});
    }

    std::function<int()> saving(const std::string& code) const {
        return [=, this] {
            folder.write("round-1/src/sum.cpp", code);
            return 0;
        };
    }

    const Lesson lesson = sample_lesson();
    const RetreatCards cards{
        "sum", {{"free", "Anything.", "Why?"}, {"baby-steps", "Be quick.", "How?", 10}}, {"What next?"}};
    ScratchFolder folder;
    const Rounds rounds{folder.path()};
    TickingTerminal terminal;
};

TEST_F(ARetreat, RingsToSwapAndEndsWithTheLightsAndTheQuestions) {
    terminal.script = {{3, saving("red")}, {6, saving("green")}};

    run({60, 20});

    EXPECT_THAT(terminal.bells, testing::ElementsAre(20, 40, 60));
    EXPECT_THAT(terminal.page,
                AllOf(HasSubstr("RG\n1 red, 0 amber, 1 green"), HasSubstr("Why?"), HasSubstr("What next?")));
}

TEST_F(ARetreat, StartsEachRoundEmptyAndKeepsASaveFromTheLastMoment) {
    terminal.script = {{60, saving("green")}, {65, [] { return 'n'; }}, {70, [] { return 'q'; }}};

    run({60, 0});

    EXPECT_EQ(folder.read("round-1/src/sum.cpp"), "green");
    EXPECT_THAT(folder.read("round-1/round.json"), HasSubstr("green"));
    EXPECT_EQ(folder.read("round-2/src/sum.cpp"), "no code");
    EXPECT_THAT(terminal.page, HasSubstr("Card: baby-steps"));
}

TEST_F(ARetreat, GoesOnAfterAKillWithTheTimeThatWasLeft) {
    terminal.script = {
        {3, saving("green")}, {27, []() -> int { throw Cancelled(); }}, {28, [] { return 'q'; }}};
    EXPECT_THROW(run({60, 0}), Cancelled);

    run({600, 0});

    EXPECT_THAT(terminal.page, AllOf(HasSubstr("Round 1: 0:35 left"), HasSubstr("\nG\n")));
}

TEST_F(ARetreat, RingsWhenABabyStepTakesTooLong) {
    terminal.script = {{3, saving("red")}, {15, [] { return 'q'; }}};

    run({60, 0, "baby-steps"});

    EXPECT_THAT(terminal.bells, testing::ElementsAre(13));
    EXPECT_THAT(terminal.page, HasSubstr("undo to your last green"));
}

TEST(TheTextOfARound, HasTheTaskAndNoDesign) {
    Lesson lesson;
    lesson.text = "## The problem\nDo it.\n## An order of work\nA class.\n## The worked design\nTwo.";

    EXPECT_EQ(for_a_round(lesson).text, "## The problem\nDo it.");
}

TEST_F(ARetreat, LeavesARoundOfALaterReleaseAlone) {
    folder.write("round-1/round.json", R"({"version": 2})");

    EXPECT_THAT([&] { rounds.last(); }, FailsWith("later release"));
}

}  // namespace
}  // namespace life::kata
