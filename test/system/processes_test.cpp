#include <csignal>
#include <sys/stat.h>

#include <gmock/gmock.h>

#include "life/error.hpp"
#include "support/scratch_folder.hpp"
#include "system/parallel.hpp"
#include "system/posix_processes.hpp"

namespace life {
namespace {

using End = ProcessResult::End;
using testing::_;
using testing::FieldsAre;

ProcessResult run_script(const std::string& script) {
    return PosixProcesses().run({{"sh", "-c", script}});
}

TEST(PosixProcesses, GivesTheOutputAndHowItEnded) {
    EXPECT_THAT(run_script("echo out; echo err >&2; cat; exit 3"), FieldsAre(End::exited, 3, "out\nerr\n"));
    EXPECT_THAT(run_script("kill -TERM $$"), FieldsAre(End::signalled, SIGTERM, ""));
    EXPECT_THAT(PosixProcesses().run({{"no such program"}}), FieldsAre(End::exited, 127, ""));
}

TEST(PosixProcesses, PassesWordsAsTheyAreAndLittleOfTheEnvironment) {
    setenv("GTEST_REPEAT", "9", 1);

    EXPECT_EQ(PosixProcesses().run({{"echo", "$(date); *"}}).output, "$(date); *\n");
    EXPECT_EQ(run_script("echo \"[$GTEST_REPEAT]\"").output, "[]\n");
    unsetenv("GTEST_REPEAT");
}

TEST(PosixProcesses, StopsAFloodAndAWait) {
    EXPECT_THAT(run_script("yes"), FieldsAre(End::flooded, _, _));
    EXPECT_EQ(PosixProcesses().run({.words = {"sleep", "1000"}, .time_limit = std::chrono::seconds(0)}).end,
              End::timed_out);
}

TEST(PosixProcesses, LeavesNoProcessBehindEvenOneThatLeftTheGroup) {
    const ProcessResult result = run_script("(setsid sh -c 'echo $$; exec sleep 1000' &) | head -n 1");

    EXPECT_EQ(kill(std::stoi(result.output), 0), -1);
}

TEST(PosixProcesses, ThrowsWhileItIsCancelled) {
    PosixProcesses processes;
    processes.set_cancelled(true);

    EXPECT_THROW(processes.run({{"sleep", "1000"}}), Cancelled);
}

TEST(AProgramInTheBackground, HasTheLowestPriority) {
    const ScratchFolder folder;
    const std::string pipe = folder / "pipe";
    mkfifo(pipe.c_str(), 0600);

    start_in_background({"/bin/sh", "-c", "nice >\"$0\"", pipe});

    EXPECT_EQ(PosixProcesses().run({{"cat", pipe}}).output, "19\n");
}

TEST(RunInParallel, RunsEveryJobAndRethrowsTheEarliestFailure) {
    std::atomic<int> done = 0;
    const Job count = [&] { ++done; };
    const std::vector<Job> jobs{count, [] { throw Error("first"); }, [] { throw Error("second"); }, count};

    EXPECT_THAT([&] { run_in_parallel(jobs); }, testing::ThrowsMessage<Error>("first"));
    EXPECT_EQ(done, 2);
}

}  // namespace
}  // namespace life
