#include "judge/reporting/line_marks.hpp"

#include "judge/samples.hpp"

namespace life::kata {
namespace {

class TheMarks : public testing::Test {
protected:
    TheMarks() { verdict.files = {{"src/a.cpp", "\n\n\n"}, {"test/a.cpp", "\n\n\n"}}; }

    std::vector<std::string> marks() const {
        std::vector<std::string> found;
        std::ranges::transform(marks_on({}, verdict), std::back_inserter(found),
                               [](const LineMark& mark) { return mark.kind + " " + to_string(mark.place); });
        return found;
    }

    Verdict verdict;
};

TEST_F(TheMarks, PutAnErrorAtItsLineWithItsAdvice) {
    verdict.build_errors = "src/a.cpp:2:1: error: expected ';'";

    ASSERT_THAT(marks(), testing::ElementsAre("error src/a.cpp:2"));
    EXPECT_THAT(marks_on({}, verdict)[0].text, testing::HasSubstr("semicolon"));
}

TEST_F(TheMarks, PutAFailureAtItsExpectationOrElseAtItsTest) {
    verdict.own.tests = {{.name = "A.B", .outcome = Outcome::failed, .failed_lines = {{"test/a.cpp", 2}}},
                         {.name = "A.C", .outcome = Outcome::hung, .definition = {"test/a.cpp", 3}}};

    EXPECT_THAT(marks(), testing::ElementsAre("failure test/a.cpp:2", "failure test/a.cpp:3"));
}

TEST_F(TheMarks, ShowUnreachedLinesOnceTheTestsPassAndOnlyInTheStudentsFiles) {
    verdict.design = Design{.unreached = {{{"src/a.cpp", 1}, ""}, {{"src/ours.cpp", 1}, ""}}};
    EXPECT_THAT(marks(), testing::IsEmpty());

    verdict.own.tests = {{"A.B", Outcome::passed}};
    EXPECT_THAT(marks(), testing::ElementsAre("unreached src/a.cpp:1"));
}

}  // namespace
}  // namespace life::kata
