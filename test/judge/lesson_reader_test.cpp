#include "judge/course/lesson_reader.hpp"

#include "judge/samples.hpp"
#include "support/errors.hpp"

namespace life::kata {
namespace {

std::string fault_in_manifest(const std::string& text) {
    try {
        read_lesson({}, {"sum", {{"lesson.toml", text}}});
        return "no fault";
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(AManifest, ThatIsWrongIsPointedAt) {
    using testing::HasSubstr;
    EXPECT_THAT(fault_in_manifest("version = 1\ntitle = \n"), HasSubstr("lesson.toml:2:9: "));
    EXPECT_THAT(fault_in_manifest("version = 1\ntitel = 'x'"),
                HasSubstr("lesson.toml:2:9: 'titel' is not a key"));
    EXPECT_THAT(fault_in_manifest("version = 1\ntitle = 3"), HasSubstr("lesson.toml:2:9: expected a string"));
    EXPECT_THAT(fault_in_manifest("version = 1\nopen = 'yes'"), HasSubstr("2:8: expected true or false"));
    EXPECT_THAT(fault_in_manifest("version = 1"), HasSubstr("'title' is missing"));
    EXPECT_THAT(fault_in_manifest("version = 2"), HasSubstr("version = 1"));
}

TEST(AnEdit, MustFindItsTextExactlyOnce) {
    const Lesson lesson = sample_lesson();

    EXPECT_THAT(lesson.edited(lesson.bugs[0]), testing::EndsWith("a - b"));
    EXPECT_THAT([&] { lesson.edited({"stale", "src/sum.cpp", {{"gone", ""}}}); }, FailsWith("exactly once"));
    EXPECT_THAT([&] { lesson.edited({"vague", "src/sum.cpp", {{"u", ""}}}); }, FailsWith("exactly once"));
}

}  // namespace
}  // namespace life::kata
