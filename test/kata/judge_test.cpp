#include "kata/judging/judge.hpp"

#include <csignal>
#include <fstream>
#include <mutex>

#include "kata/samples.hpp"

namespace life::kata {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What it builds is the text that went in, so that a test can see what met what.
class TextCompiler : public Compiler {
public:
    Built compile(const Closure& closure, const std::string& /*unit*/, Flavour /*flavour*/) override {
        std::string text;
        for (const auto& [path, content] : closure.files) {
            text += content;
        }
        return {text};
    }

    std::vector<std::string> gcov() override { return {}; }

    Built link(const std::vector<Built>& inputs, Target /*target*/, Flavour /*flavour*/) override {
        std::string text;
        for (const Built& input : inputs) {
            text += input.file.string().substr(0, 100);
        }
        const std::scoped_lock lock(mutex_);
        linked.push_back(text);
        return {text};
    }

    std::vector<std::string> linked;

private:
    std::mutex mutex_;
};

/// A process that writes this report and ends in this way.
auto reports(const std::string& events, const ProcessResult& result = {}) {
    return [=](const Command& command) {
        std::ofstream(command.folder / "report") << events;
        return result;
    };
}

auto RunsOnly(const std::string& test) {
    return testing::Field(&Command::environment, testing::Contains("GTEST_FILTER=" + test));
}

std::vector<Outcome> outcomes_of(const TestRun& run) {
    std::vector<Outcome> outcomes;
    std::ranges::transform(run.tests, std::back_inserter(outcomes), &TestResult::outcome);
    return outcomes;
}

TEST(Judge, NeverLetsTheStudentsHeaderMeetOurCode) {
    const Lesson lesson = sample_lesson();
    const Sources student{{"include/sum.hpp", "their header"},
                          {"src/sum.cpp", "#include \"sum.hpp\"\ntheir code"},
                          {lesson.test_file, "#include \"sum.hpp\"\ntheir tests"}};
    TextCompiler compiler;
    Builder builder(compiler);
    testing::NiceMock<MockProcesses> processes;
    ON_CALL(processes, run).WillByDefault(reports("test A.a\nstart A.a\nend passed\nfinish \n"));
    TestRunner runner(processes);

    Judge(builder, runner).judge(lesson, student);

    EXPECT_THAT(compiler.linked, testing::Each(Not(AllOf(HasSubstr("their header"), HasSubstr("our code")))));
    EXPECT_THAT(compiler.linked, testing::Contains(AllOf(HasSubstr("their tests"), HasSubstr("our code"))));
}

TEST(TestRunner, RunsTheOtherTestsOneToAProcessAfterACrash) {
    MockProcesses processes;
    EXPECT_CALL(processes, run)
        .WillOnce(reports("test A.a\ntest A.b\ndisabled A.c\nstart A.a\n",
                          {ProcessResult::End::signalled, SIGSEGV}));
    EXPECT_CALL(processes, run(RunsOnly("A.b")))
        .WillOnce(reports("test A.b\nstart A.b\nend passed\nfinish \n"));

    EXPECT_THAT(outcomes_of(TestRunner(processes).run({"tests"})),
                testing::ElementsAre(Outcome::crashed, Outcome::passed, Outcome::skipped));
}

TEST(TestRunner, GivesUpAfterTheSecondHang) {
    const ProcessResult hang{ProcessResult::End::signalled, SIGPROF};
    MockProcesses processes;
    EXPECT_CALL(processes, run)
        .WillOnce(reports("test A.a\ntest A.b\ntest A.c\nstart A.a\n", hang))
        .WillOnce(reports("test A.b\nstart A.b\n", hang));

    EXPECT_THAT(outcomes_of(TestRunner(processes).run({"tests"})),
                testing::ElementsAre(Outcome::hung, Outcome::hung, Outcome::not_run));
}

TEST(TestRunner, DoesNotTakeASilentExitForSuccess) {
    MockProcesses processes;
    EXPECT_CALL(processes, run).WillOnce(reports(""));

    EXPECT_THAT(outcomes_of(TestRunner(processes).run({"tests"})), testing::ElementsAre(Outcome::exited));
}

}  // namespace
}  // namespace life::kata
