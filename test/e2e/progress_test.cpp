#include "e2e/driver.hpp"

namespace life {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A student who keeps a workspace in git, on two machines.
class TwoClones : public EndToEnd {
protected:
    void SetUp() override {
        folder.write("identity", "[user]\nname = A\nemail = a@example.org\n[pull]\nrebase = false\n");
    }

    Outcome with_git(const std::string& command) const {
        return shell("export GIT_CONFIG_GLOBAL=\"$PWD/identity\"; " + command);
    }

    void commit_and_clone() const {
        ASSERT_EQ(with_git("cd my-katas && git init -q && git add -A && git commit -qm start && git clone -q "
                           ". ../laptop")
                      .status,
                  0);
    }

    void take_a_hint_and_pass(const std::string& clone, const std::string& id) const {
        const Outcome outcome =
            with_git("cd " + clone + "/" + id + " && life kata hint && life kata catch-up " + id +
                     " && life kata check && git add -A .. && git commit -qm " + id);
        ASSERT_EQ(outcome.status, 0) << outcome;
    }
};

TEST_F(TwoClones, MergeWithBothPasses) {
    output_of("life kata init");
    commit_and_clone();
    take_a_hint_and_pass("my-katas", "first-test");
    take_a_hint_and_pass("laptop", "rules");

    EXPECT_THAT(with_git("cd laptop && git pull -q --no-edit && life kata list"),
                testing::FieldsAre(0, AllOf(HasSubstr("[x] first-test"), HasSubstr("[x] rules")), ""));
}

TEST_F(TwoClones, OfARelease1WorkspaceAreEachMigratedAndStillMerge) {
    output_of(R"(cp -R "$LIFE_SOURCE/test/promises/1.0/." . && tar --no-same-owner -xf workspace.tar.gz)");
    commit_and_clone();
    take_a_hint_and_pass("my-katas", "display");
    take_a_hint_and_pass("laptop", "rules");

    EXPECT_THAT(
        with_git("cd laptop && git pull -q --no-edit && life kata list"),
        testing::FieldsAre(
            0, AllOf(HasSubstr("[x] first-test"), HasSubstr("[x] display"), HasSubstr("[x] rules")), ""));
}

TEST_F(TwoClones, ThatGitLeftInConflictAreRecovered) {
    const std::string passed = R"({"passed": true, "hints": {}})";
    output_of("life kata init");
    folder.write("my-katas/.kata/state.json",
                 "{\"version\": 1, \"lessons\": {\n<<<<<<< HEAD\n\"cell\": " + passed +
                     "\n=======\n\"rules\": " + passed + "\n>>>>>>> theirs\n}}");
    folder.write("my-katas/.kata/log.jsonl", "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");

    EXPECT_THAT(
        shell("life kata list"),
        testing::FieldsAre(0, AllOf(HasSubstr("[x] cell"), HasSubstr("[x] rules")), HasSubstr("git add")));
    EXPECT_THAT(output_of("cat my-katas/.kata/*.json*"), Not(HasSubstr("<<<")));
}

TEST_F(TwoClones, AreToldThatGitHasAFileWhichInitRestoredFromTheStarter) {
    output_of("life kata init && echo mine > my-katas/cell/src/cell.cpp");
    commit_and_clone();

    const std::string said = output_of("cd laptop && rm cell/src/cell.cpp && life kata init | tee ../said");

    EXPECT_THAT(said, HasSubstr("Restored cell/src/cell.cpp from the starter. git has your version."));
    EXPECT_EQ(output_of("cd laptop && eval \"$(grep 'git restore' ../said)\" && cat cell/src/cell.cpp"),
              "mine\n");
}

using AMovedWorkspace = EndToEnd;

TEST_F(AMovedWorkspace, KeepsItsCourseOrSaysWhereItLookedAndHowToPointItThere) {
    output_of("life kata new course/lab && life kata init --course course && mkdir far && mv my-katas far");
    EXPECT_THAT(output_of("cd far && life kata list"), HasSubstr("] lab"));

    output_of("mv course elsewhere");
    EXPECT_THAT(shell("cd far && life kata list").err,
                AllOf(HasSubstr("has lab is not in"), HasSubstr("far/course"), HasSubstr("init --course")));

    EXPECT_THAT(shell("cd far && life kata init --course ../elsewhere && life kata list"),
                testing::FieldsAre(0, HasSubstr("] lab"), ""));
}

}  // namespace
}  // namespace life
