#include "kata/course.hpp"

#include "kata/samples.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace life::kata {
namespace {

TEST(TheCourse, HasTheCoreTrackInOrderWithEnoughBugsAndVariants) {
    std::vector<std::string> core;
    for (const Lesson& lesson : load_lessons(load_course(LIFE_SOURCE "/docs/lessons"))) {
        if (lesson.track == "core") {
            core.push_back(lesson.id);
        }
        const bool has_mocks = lesson.solution.at(lesson.test_file).find("MOCK_METHOD") != std::string::npos;
        EXPECT_TRUE(lesson.id == "first-test" || (lesson.bugs.size() >= 5 && lesson.variants.size() >= 2))
            << lesson.id;
        EXPECT_TRUE(lesson.overspecified || !has_mocks) << lesson.id;
    }
    EXPECT_THAT(core, testing::ElementsAre("first-test", "rules", "display", "input-reader", "game", "cell",
                                           "list-store", "board", "edges", "hash-store", "brittle-mocks",
                                           "glider-frames"));
}

std::string fault_in_manifest(const std::string& text) {
    const ScratchFolder folder;
    folder.write("lesson.toml", text);
    try {
        load_lesson({}, folder.path());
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
    EXPECT_THAT(fault_in_manifest("version = 1"), HasSubstr("'title' is missing"));
    EXPECT_THAT(fault_in_manifest("version = 2"), HasSubstr("version = 1"));
}

TEST(AnEdit, MustFindItsTextExactlyOnce) {
    const Lesson lesson = sample_lesson();

    EXPECT_THAT(lesson.edited(lesson.bugs[0]).at("src/sum.cpp"), testing::EndsWith("a - b"));
    EXPECT_THAT([&] { lesson.edited({"stale", "src/sum.cpp", {{"gone", ""}}}); }, FailsWith("exactly once"));
    EXPECT_THAT([&] { lesson.edited({"vague", "src/sum.cpp", {{"u", ""}}}); }, FailsWith("exactly once"));
}

}  // namespace
}  // namespace life::kata
