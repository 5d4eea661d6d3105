#include <csignal>

#include "kata_native/building/compiler.hpp"
#include "kata_native/running/remembered_runs.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;
using testing::Return;

class ABuildCache : public testing::Test {
protected:
    ABuildCache() {
        ON_CALL(make, Call).WillByDefault([this] { folder.write("key/out", "built"); });
    }

    void get() { cache.get("key", make.AsStdFunction()); }

    ScratchFolder folder;
    const BuildCache cache{folder.path()};
    testing::MockFunction<void(const fs::path&)> make;
};

TEST_F(ABuildCache, MakesAThingOnce) {
    EXPECT_CALL(make, Call).Times(1);

    get();
    cache.trim(0, std::chrono::hours(24));
    fs::last_write_time(folder / "key/out", fs::file_time_type());  // As when the cache is copied.
    get();
}

TEST_F(ABuildCache, MakesItAgainAfterAFailureOrATrim) {
    EXPECT_CALL(make, Call)
        .Times(3)
        .WillOnce(testing::Throw(Error("cut short")))
        .WillRepeatedly(testing::DoDefault());

    EXPECT_THROW(get(), Error);
    get();
    cache.trim(0, std::chrono::minutes(-1));
    get();
}

TEST_F(ABuildCache, MakesItAgainAfterAnyDamage) {
    EXPECT_CALL(make, Call).Times(5);
    get();

    fs::resize_file(folder / "key/out", 2);
    get();
    fs::remove(folder / "key/out");
    get();
    fs::resize_file(folder / "key/inventory", 0);
    get();
    folder.write("key/out", "BUILT");
    fs::last_write_time(folder / "key/out", fs::file_time_type());
    get();
}

class ARunThatMayBeReused : public ABuildCache {
protected:
    void run_twice(const std::string& log) {
        ON_CALL(run, Call).WillByDefault(
            Return(RunResult{.test_log = "test\t\t0\tA.B\nstart\t\t0\tA.B\n" + log}));
        EXPECT_EQ(remembered_or_run(request, cache, run.AsStdFunction()).test_log,
                  remembered_or_run(request, cache, run.AsStdFunction()).test_log);
    }

    const RunRequest request{.program = "tests", .may_reuse = true};
    testing::MockFunction<RunResult()> run;
};

TEST_F(ARunThatMayBeReused, IsMadeOnceIfItsTestsPass) {
    EXPECT_CALL(run, Call).Times(1);

    run_twice("end\t\t0\tpassed\nfinish\n");
}

TEST_F(ARunThatMayBeReused, IsMadeAgainIfATestFailsInCaseTheMachineWasAtFault) {
    EXPECT_CALL(run, Call).Times(2);

    run_twice("failure\t\t0\tno\nend\nfinish\n");
}

class MockProcesses : public Processes {
public:
    MOCK_METHOD(ProcessResult, run, (const Command& command), (override));
};

class ACompiler : public testing::Test {
protected:
    Artifact compile(const std::string& code, const ProcessResult& result) {
        EXPECT_CALL(processes, run).WillOnce(Return(result));
        return compiler.compile({{"src/a.cpp", code}}, "src/a.cpp", BuildMode::plain);
    }

    ScratchFolder folder;
    const BuildCache cache{folder.path()};
    testing::NiceMock<MockProcesses> processes;
    Compiler compiler{{{"g++"}}, cache, processes};
    const ProcessResult full_disk{.code = 1, .output = "src/a.cpp:1:1: error: No space left on device"};
};

TEST_F(ACompiler, BlamesTheMachineForAFullDiskOrAKill) {
    EXPECT_THAT([&] { compile("", full_disk); }, FailsWith("not because of your code"));
    EXPECT_THAT([&] { compile("", {ProcessResult::End::signalled, SIGKILL}); }, FailsWith("was stopped"));
    EXPECT_THAT(
        [&] {
            compile("", {.code = 1, .output = "g++: fatal error: Killed signal terminated program cc1plus"});
        },
        FailsWith("Try again"));
}

TEST_F(ACompiler, BlamesCodeThatOnlySaysSuchWords) {
    EXPECT_FALSE(compile("#error No space left on device", full_disk).exists());
}

}  // namespace
}  // namespace life::kata
