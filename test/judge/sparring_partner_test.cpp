#include "judge/practice/sparring_partner.hpp"

#include "judge/mock_executor.hpp"
#include "judge/samples.hpp"

namespace life::kata {
namespace {

using testing::_;
using testing::AllOf;
using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Pair;
using testing::Return;
using testing::ReturnPointee;

class ASparringPartner : public testing::Test {
protected:
    ASparringPartner() {
        ON_CALL(judge, judge).WillByDefault(ReturnPointee(&verdict));
        ON_CALL(executor, build_one).WillByDefault(built_as_text);
    }

    Reply reply() { return SparringPartner(judge, executor).reply_to(lesson, files); }

    Lesson lesson = sample_lesson();
    const Sources files{{"src/sum.cpp", "their code"}, {"test/sum_test.cpp", "their tests"}};
    Verdict verdict = passing_verdict();
    testing::NiceMock<MockJudge> judge;
    testing::NiceMock<MockExecutor> executor;
};

TEST_F(ASparringPartner, GivesUpWhenNoWrongCodePasses) {
    EXPECT_TRUE(reply().gives_up);
    EXPECT_THAT(reply().text, AllOf(HasSubstr("our code: a + b"), HasSubstr("It took you 1 test.")));
}

TEST_F(ASparringPartner, HasTheStudentsTestsJudgedWithOurCodeAndNotTheirs) {
    EXPECT_CALL(judge, judge(_,
                             AllOf(Contains(Pair("test/sum_test.cpp", "their tests")),
                                   Contains(Pair("src/sum.cpp", HasSubstr("our code")))),
                             _));

    reply();
}

TEST_F(ASparringPartner, PlaysTheFirstBugThatStillPasses) {
    verdict.on_bugs[1] = run_that(Outcome::passed);

    EXPECT_FALSE(reply().gives_up);
    EXPECT_THAT(reply().text, AllOf(HasSubstr("1 of my 2 wrong versions"),
                                    HasSubstr("- our code: a + b\n  + our code: a * b")));
}

TEST_F(ASparringPartner, ShowsTheErrorWhenTheTestsDoNotCompile) {
    verdict.build_errors = "test/sum_test.cpp:1:1: error: no";

    EXPECT_THAT(reply().text, HasSubstr("error: no"));
}

TEST_F(ASparringPartner, SearchesWithTheLessonsOwnProgramAndWithoutAnInvalidTest) {
    lesson.spar = "the search";
    verdict.on_variants[0] = run_that(Outcome::failed);
    EXPECT_CALL(executor,
                run_one(AllOf(Runs("the search"), Runs("their tests"),
                              Field(&RunRequest::tests, Field(&TestSelection::left_out, Contains("T.One"))))))
        .WillOnce(Return(RunResult{.reply = "7\nSeven tables are left.\n"}));

    EXPECT_THAT(reply().text, AllOf(HasSubstr("T.One does not count"), HasSubstr("Seven tables are left.")));
}

TEST_F(ASparringPartner, PlaysItsBugsIfTheTestsBringTheSearchDown) {
    lesson.spar = "the search";
    ON_CALL(executor, run_one).WillByDefault(Return(RunResult{Ending::crashed}));

    EXPECT_THAT(reply().text, HasSubstr("None of my wrong versions"));
}

}  // namespace
}  // namespace life::kata
