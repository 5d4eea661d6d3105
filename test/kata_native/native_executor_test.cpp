#include "contracts/lesson_executor_contract.hpp"
#include "judge/execution/crash_report.hpp"
#include "kata_native/back_end.hpp"
#include "kata_native/running/coverage.hpp"
#include "support/errors.hpp"

namespace life::kata {

using BackEnds = testing::Types<NativeBackEnd, GccBackEnd>;
INSTANTIATE_TYPED_TEST_SUITE_P(Native, LessonExecutorContract, BackEnds, );

namespace {

using testing::ElementsAre;

/// What only a back end with processes and threads must do.
using ANativeExecutor = LessonExecutorContract<NativeBackEnd>;

TEST_F(ANativeExecutor, KeepsTheChildOfADeathTestOutOfTheLog) {
    const ProgramId program = built(tests(R"(
        TEST(A, Fails) { FAIL(); }
        TEST(A, Dies) { testing::GTEST_FLAG(death_test_style) = "threadsafe"; EXPECT_DEATH(std::abort(), ""); }
        TEST(A, Passes) {})"));

    EXPECT_THAT(outcomes_of({program}), ElementsAre(Outcome::failed, Outcome::passed, Outcome::passed));
}

TEST_F(ANativeExecutor, DoesNotLetAProgramHideAFailingTestWithAFilter) {
    const ProgramId program = built(tests(good_and_bad + R"(
        int main(int argc, char** argv) {
            testing::InitGoogleTest(&argc, argv);
            testing::GTEST_FLAG(filter) = "A.Good";
            return RUN_ALL_TESTS();
        })"));

    EXPECT_THAT(outcomes_of({program}), ElementsAre(Outcome::skipped, Outcome::passed));
}

TEST_F(ANativeExecutor, LetsATestRunManyThreadsAtOnce) {
    const ProgramId program = built(tests(R"(#include <atomic>
        #include <thread>
        TEST(A, B) {
            std::atomic<int> started = 0;
            std::vector<std::thread> threads;
            for (int count = 0; count < 200; ++count) {
                threads.emplace_back([&] { const std::string own(999, 'x'); for (++started; started < 200; usleep(1000)) {} });
            }
            for (std::thread& thread : threads) { thread.join(); }
        })"));

    EXPECT_THAT(outcomes_of({program}), ElementsAre(Outcome::passed));
}

TEST_F(ANativeExecutor, BlamesTheMachineIfTheLogCannotBeWritten) {
    const ProgramId program = built(tests(R"(#include <fcntl.h>
        TEST(A, FillsTheDisk) { dup2(open("/dev/full", O_WRONLY), 3); })"));

    EXPECT_THAT([&] { run({program}); }, FailsWith("No space left on device"));
}

TEST(AGcovListing, GivesTheExecutableLinesAndJoinsATemplatesCopies) {
    EXPECT_EQ(lines_in_listing(
                  "        -:    0:Source:src/../include/a.hpp\n        -:    1:// a\n       2*:    2:f();\n"
                  "    #####:    3:g();\n------------------\n_Z1f:\n    #####:    2:f();\n"),
              (std::map<SourceLine, bool>{{{"include/a.hpp", 2}, true}, {{"include/a.hpp", 3}, false}}));
}

TEST(ACrashReport, GivesItsCauseAndTheFirstStack) {
    const Crash crash = read_crash_report(
        "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\nREAD of size 8\n"
        "    #0 0x1 in std::f() /usr/include/vector:9\n    #1 0x2 in f() /cache/1/src/a.cpp:3:7\n"
        "    #2 0x3 in g() test/a.cpp:8\n\nfreed by thread T0 here:\n    #0 0x4 in h() src/a.cpp:99\n",
        {{"src/a.cpp", ""}, {"test/a.cpp", ""}});

    EXPECT_THAT(crash,
                testing::FieldsAre("heap-use-after-free", CrashCause::freed_memory,
                                   ElementsAre(SourceLine{"src/a.cpp", 3}, SourceLine{"test/a.cpp", 8})));
}

}  // namespace
}  // namespace life::kata
