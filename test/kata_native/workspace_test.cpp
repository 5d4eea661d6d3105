#include "kata_files/workspace.hpp"

#include "judge/samples.hpp"
#include "kata_files/folders.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "system/parallel.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

class WorkspaceTest : public testing::Test {
protected:
    WorkspaceTest() {
        workspace.open();
        workspace.add_lessons({lesson}, false);
    }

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

TEST_F(WorkspaceTest, BringsBackADeletedFileAndSaysFromWhere) {
    Verdict verdict = passing_verdict();
    verdict.files = {{"src/sum.cpp", "mine"}};
    workspace.record_check(verdict, {"noon"});
    fs::remove(folder / "sum/src/sum.cpp");
    fs::remove(folder / "sum/test/sum_test.cpp");

    EXPECT_THAT(workspace.add_lessons({lesson}, false), testing::IsEmpty());
    EXPECT_THAT(workspace.add_lessons({lesson}, true),
                testing::ElementsAre(Workspace::RestoredFile{"sum/src/sum.cpp", false},
                                     Workspace::RestoredFile{"sum/test/sum_test.cpp", true}));
    EXPECT_EQ(folder.read("sum/src/sum.cpp"), "mine");
}

TEST_F(WorkspaceTest, ReadsEverySourceOfALessonButNotAnIdesBuildFolder) {
    for (const std::string path :
         {"stray.cpp", "test/mine.cc", "out/CMakeCache.txt", "out/id.cpp", "src/.sum.cpp"}) {
        folder.write("other/" + path, "");
    }

    EXPECT_THAT(workspace.files_of("other"),
                testing::ElementsAre(testing::Key("stray.cpp"), testing::Key("test/mine.cc")));
}

TEST_F(WorkspaceTest, UndoesReplacementsInTurnAndKeepsWhatTheUndoReplaces) {
    folder.write("sum/src/helper.cpp", "my helper");
    const Sources mine = workspace.files_of("sum");
    workspace.replace_files("sum", lesson.solution);
    workspace.replace_files("sum", lesson.starter);
    folder.write("sum/src/sum.cpp", "work since");

    EXPECT_EQ(read_sources(workspace.undo().kept).at("src/sum.cpp"), "work since");
    EXPECT_EQ(workspace.files_of("sum"), lesson.solution);
    workspace.undo();
    EXPECT_EQ(workspace.files_of("sum"), mine);
    EXPECT_THAT([&] { workspace.undo(); }, FailsWith("no reset"));
}

TEST_F(WorkspaceTest, UndoesNothingAfterAReplacementThatChangedNothing) {
    workspace.add_lessons({sample_lesson("edges")}, false);
    workspace.replace_files("sum", lesson.solution);
    workspace.replace_files("edges", lesson.fresh_files());

    EXPECT_THAT(workspace.undo(), testing::FieldsAre("edges", fs::path()));
    EXPECT_EQ(workspace.files_of("sum"), lesson.solution);
}

TEST_F(WorkspaceTest, LeavesAloneWhatIsOutsideTheThreeFoldersWhenItResets) {
    folder.write("sum/old/sum.cpp", "kept");

    workspace.replace_files("sum", lesson.solution);

    EXPECT_EQ(folder.read("sum/old/sum.cpp"), "kept");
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

TEST_F(WorkspaceTest, LosesOnlyTheLineOfTheLogThatAKillCutShort) {
    folder.write(".kata/log.jsonl", folder.read(".kata/log.jsonl") + R"({"vers)");

    workspace.record_check(passing_verdict(), {"noon"});

    EXPECT_THAT(lines_of(folder.read(".kata/log.jsonl")), testing::Contains(R"({"vers)"));
    EXPECT_TRUE(workspace.has_passed("sum"));
}

TEST_F(WorkspaceTest, LeavesALaterReleasesStateAsItIs) {
    folder.write(".kata/state.json", R"({"version": 99})");

    EXPECT_THAT([&] { workspace.open(); }, FailsWith("later release"));
    EXPECT_EQ(folder.read(".kata/state.json"), R"({"version": 99})");
}

TEST_F(WorkspaceTest, TakesItsProgressFromTheLogIfItsStateIsDamagedAndKeepsThat) {
    workspace.record_check(passing_verdict(), {"noon"});
    folder.write(".kata/state.json", "{ cut");

    EXPECT_THAT(workspace.open(), testing::HasSubstr("was damaged"));
    EXPECT_TRUE(workspace.has_passed("sum"));
    EXPECT_EQ(folder.read(".kata/state.json.damaged"), "{ cut");
}

}  // namespace
}  // namespace life::kata
