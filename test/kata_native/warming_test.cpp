#include <gmock/gmock.h>

#include "judge/execution/test_runner.hpp"
#include "judge/judging/programs.hpp"
#include "kata_native/back_end.hpp"
#include "kata_native/warming/warmer.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

using testing::HasSubstr;

const std::string header = "include/shelf.hpp";
const std::string test = "test/shelf_test.cpp";

/// Each test warms a header with one save, and then makes another that the header must not flatter.
class LongWarming : public testing::Test {
protected:
    void SetUp() override {
        if (!back_end.compiler.facts().is_clang()) {
            GTEST_SKIP() << "only clang's headers are warmed";
        }
        lesson.test_file = test;
        lesson.solution = files;
        lesson.library = {{"include/book.hpp",
                           "#pragma once\nnamespace shop { struct Book { int pages;\n"
                           "bool operator==(const Book&) const = default; }; }\n"}};
        warm_lesson(back_end.compiler, lesson, files);
    }

    void edit(const std::string& path, const std::string& old_text, const std::string& new_text) {
        ASSERT_THAT(files.at(path), HasSubstr(old_text));
        files[path] = replaced(files[path], old_text, new_text);
    }

    BuildResult build() { return build_one(back_end.executor, own_tests_of(lesson, files)); }
    TestRun run() { return run_tests(back_end.executor, {{build().program}}).at(0); }

    /// The number of precompiled headers that the test is built on.
    std::size_t layers() {
        const Sources sources = overlaid(lesson.library, code_in(files));
        return compile_unit(back_end.compiler, overlaid(sources, under(files, "test/")), test,
                            BuildMode::plain, Precompiling::ahead)
            .companions.size();
    }

    NativeBackEnd back_end;
    Lesson lesson;
    Sources files{{header, R"(#pragma once
        #include <deque>
        #include "book.hpp"
        namespace shop { struct Shelf { std::deque<Book> books; inline int size() const { return 1; } }; })"},
                  {test, R"(#include "shelf.hpp"
        #include <list>
        #include <gtest/gtest.h>
        #define LONGEST 2
        namespace shop {
        const std::list<Book> books{{1}, {LONGEST}};
        int helper() { return Shelf().size(); }
        TEST(A, B) { EXPECT_EQ(helper(), 1); EXPECT_EQ(books.front(), Book{1}); }
        // More.
        })"}};
};

TEST_F(LongWarming, ServesANewTestAndRunsNoneOfTheOldSave) {
    edit(test, "TEST(A, B)", "TEST(A, New)");

    EXPECT_EQ(layers(), 3);
    EXPECT_THAT(run().tests, testing::ElementsAre(testing::Field(&TestResult::name, "A.New")));
    EXPECT_EQ(build().messages, "");
}

TEST_F(LongWarming, StillServesInPartWhenTheHeaderIsEditedAndUsesTheNewHeader) {
    edit(header, "return 1", "return 2");

    EXPECT_EQ(layers(), 2);
    EXPECT_THAT(run().tests.at(0).detail, HasSubstr("Which is: 2"));
}

TEST_F(LongWarming, SuppliesNothingThatWasDeleted) {
    const Sources before = files;
    for (const char* line :
         {"#include <list>", "#define LONGEST 2", "int helper() { return Shelf().size(); }"}) {
        files = before;
        edit(test, line, "");

        EXPECT_THAT(build(),
                    testing::FieldsAre(false, testing::Not(HasSubstr("kata_warm")), testing::_, testing::_))
            << line;
    }
}

TEST_F(LongWarming, DoesNotLetALaterIncludeMakeUpForOneThatAHeaderLacks) {
    edit(header, "std::deque<Book>", "std::list<Book>");

    EXPECT_THAT(build().messages, HasSubstr("include/shelf.hpp:4:"));
}

TEST_F(LongWarming, FindsAPrinterThatIsNew) {
    edit(test, "// More.",
         "void PrintTo(Book, std::ostream* out) { *out << \"a book\"; } TEST(A, C) { EXPECT_EQ(Book{1}, "
         "Book{2}); }");

    EXPECT_THAT(run().tests.at(1).detail, HasSubstr("Which is: a book"));
}

TEST_F(LongWarming, StillFindsAnUndefinedFunctionInCodeThatNothingCalls) {
    files["src/spare.cpp"] = "void absent(); void spare() { absent(); }";

    EXPECT_THAT(build().messages, HasSubstr("undefined reference to `absent()'"));
}

TEST_F(LongWarming, StillWarnsOfAHeaderThatItHasTakenIn) {
    edit(header, "inline int size", "int forgets() {} inline int size");
    warm_lesson(back_end.compiler, lesson, files);
    edit(test, "// More.", "// A later save.");

    EXPECT_EQ(layers(), 3);
    EXPECT_THAT(build().messages, testing::ContainsRegex("include/shelf.hpp:4:.*does not return a value"));
}

}  // namespace
}  // namespace life::kata
