#include "kata/workspace/workspace.hpp"

#include "kata/compiling/build_cache.hpp"
#include "kata/samples.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "system/parallel.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

class WorkspaceTest : public testing::Test {
protected:
    WorkspaceTest() { workspace.add_lessons({lesson}, false); }

    ScratchFolder folder;
    Workspace workspace{folder.path()};
    Lesson lesson = sample_lesson();
};

TEST_F(WorkspaceTest, IsFoundFromAFolderInsideIt) {
    EXPECT_EQ(Workspace::around(folder / "sum/src").root(), folder.path());
}

TEST_F(WorkspaceTest, GainsALaterReleasesLessonAndOverwritesNothing) {
    folder.write("sum/src/sum.cpp", "mine");
    folder.write("later/src/sum.cpp", "also mine");

    workspace.add_lessons({lesson, sample_lesson("later")}, false);

    EXPECT_EQ(folder.read("sum/src/sum.cpp"), "mine");
    EXPECT_EQ(folder.read("later/src/sum.cpp"), "also mine");
    EXPECT_EQ(folder.read("later/README.md"), "the text");
}

TEST_F(WorkspaceTest, BringsBackADeletedFileAsItWasLastChecked) {
    folder.write("sum/src/sum.cpp", "mine");
    Verdict verdict;
    verdict.lesson = "sum";
    workspace.record_check(workspace.files_of("sum"), verdict, "noon");
    fs::remove(folder / "sum/src/sum.cpp");

    EXPECT_THAT(workspace.add_lessons({lesson}, false), testing::IsEmpty());
    EXPECT_THAT(workspace.add_lessons({lesson}, true), testing::ElementsAre("sum/src/sum.cpp"));
    EXPECT_EQ(folder.read("sum/src/sum.cpp"), "mine");
}

TEST_F(WorkspaceTest, UndoesReplacementsInTurnAndKeepsWhatTheUndoReplaces) {
    folder.write("sum/src/helper.cpp", "my helper");
    const Sources mine = workspace.files_of("sum");
    workspace.replace_files("sum", lesson.solution);
    workspace.replace_files("sum", lesson.starter);
    workspace.replace_files("sum", lesson.starter);
    folder.write("sum/src/sum.cpp", "work since");

    EXPECT_EQ(read_sources(workspace.undo().kept).at("src/sum.cpp"), "work since");
    EXPECT_EQ(workspace.files_of("sum"), lesson.solution);
    workspace.undo();
    EXPECT_EQ(workspace.files_of("sum"), mine);
    EXPECT_THAT([&] { workspace.undo(); }, FailsWith("no reset"));
}

TEST_F(WorkspaceTest, CanUndoAReplacementThatStoppedHalfWay) {
    folder.write("sum/src/sum.cpp", "mine");
    const Sources mine = workspace.files_of("sum");
    fs::create_directory(folder / "sum/test/in the way.cpp");

    EXPECT_THROW(workspace.replace_files("sum", overlaid(lesson.solution, {{"test/in the way.cpp", ""}})),
                 Error);
    EXPECT_NE(folder.read("sum/src/sum.cpp"), "mine");
    workspace.undo();
    EXPECT_EQ(workspace.files_of("sum"), mine);
}

TEST_F(WorkspaceTest, LosesNoUpdateWhenShared) {
    run_in_parallel(std::vector<Job>(20, [&] { Workspace(folder.path()).count_hint("sum", "task"); }));

    EXPECT_EQ(workspace.count_hint("sum", "task"), 20U);
}

TEST_F(WorkspaceTest, LeavesStateThatItCannotReadAsItIs) {
    folder.write(".kata/state.json", R"({"version": 99})");
    EXPECT_THAT([&] { workspace.add_lessons({lesson}, true); }, FailsWith("later release"));

    folder.write(".kata/state.json", "{\n<<<<<<< HEAD");
    EXPECT_THAT([&] { workspace.add_lessons({lesson}, true); }, FailsWith("line 2"));
    EXPECT_EQ(folder.read(".kata/state.json"), "{\n<<<<<<< HEAD");
}

TEST(BuildCache, MakesAThingOnceUnlessThatFailedOrItWasTrimmed) {
    const ScratchFolder folder;
    const BuildCache cache(folder.path());
    testing::MockFunction<void(const fs::path&)> make;
    EXPECT_CALL(make, Call).Times(3).WillOnce(testing::Throw(Error("cut short"))).WillRepeatedly([&] {
        folder.write("key/out", "built");
    });

    EXPECT_THROW(cache.get("key", make.AsStdFunction()), Error);
    cache.get("key", make.AsStdFunction());
    cache.trim(0, std::chrono::hours(24));
    cache.get("key", make.AsStdFunction());
    cache.trim(0, std::chrono::minutes(-1));
    cache.get("key", make.AsStdFunction());
}

TEST(AFingerprint, IsTheSameInEveryBuild) {
    EXPECT_EQ(fingerprint({{"a", "b"}}), "357c80d81b83d94f70814576114c5c01");
}

}  // namespace
}  // namespace life::kata
