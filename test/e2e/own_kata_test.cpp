#include "e2e/driver.hpp"

namespace life {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OwnKata : public EndToEnd {
protected:
    void write_kata_in(const std::string& path) {
        folder.write(path + "/src/sign.hpp",
                     "#pragma once\ninline bool is_negative(int n) {\n    return n < 0;\n}\n");
        folder.write(path + "/test/kata_test.cpp",
                     "#include <gtest/gtest.h>\n#include \"sign.hpp\"\nTEST(Sign, OfOne) { "
                     "EXPECT_FALSE(is_negative(1)); }\n");
    }
};

TEST_F(OwnKata, IsStartedJudgedDoneAgainAndReplayed) {
    output_of("life kata start sign");
    write_kata_in("my-katas/sign");

    EXPECT_THAT(output_of("life kata check sign"),
                AllOf(HasSubstr("GREEN"), HasSubstr("+ return n <= 0;"), HasSubstr("harmless")));
    EXPECT_THAT(output_of("life kata again sign"), HasSubstr("my-katas/attempts/sign/1"));
    EXPECT_THAT(folder.read("my-katas/attempts/sign/1/src/sign.hpp"), HasSubstr("is_negative"));
    EXPECT_THAT(shell("life kata check").out, HasSubstr("RED  sign"));
    EXPECT_THAT(output_of("life kata log sign -o replay.html && cat replay.html"),
                AllOf(HasSubstr("Attempt 2"), HasSubstr("+    return n &#60; 0;")));
}

TEST_F(OwnKata, MayBeCopiedIntoTheWorkspace) {
    output_of("life kata init");
    write_kata_in("my-katas/sign");

    EXPECT_THAT(output_of("life kata check sign && life kata log my-katas/sign"),
                HasSubstr("sign               green"));
}

TEST_F(OwnKata, NeedsANameThatIsFreeAndPlain) {
    EXPECT_THAT(shell("life kata start display"), IsRefusal("is taken"));
    EXPECT_THAT(shell("life kata start ../up"), IsRefusal("only letters"));
}

TEST_F(OwnKata, MayBeAFolderFromElsewhereWhichGainsNoLessons) {
    write_kata_in("my project");

    EXPECT_THAT(output_of("life kata watch 'my project'"), HasSubstr("GREEN  my project"));
    EXPECT_THAT(output_of("cd 'my project/src' && life kata log"), HasSubstr("green"));
    EXPECT_EQ(output_of("ls . 'my project'"), ".:\nmy project\n\nmy project:\nsrc\ntest\n");
    EXPECT_THAT(shell("life kata reset 'my project'"), IsRefusal("only a lesson"));
}

TEST_F(OwnKata, IsWhatARetreatsRoundIsJudgedAs) {
    output_of("life kata start sign && life kata retreat --kata sign", "q");
    write_kata_in("my-katas/retreat/round-1");

    EXPECT_THAT(output_of("cd my-katas/retreat/round-1/src && life kata check"),
                HasSubstr("GREEN  retreat/round-1: Your own kata"));
}

}  // namespace
}  // namespace life
