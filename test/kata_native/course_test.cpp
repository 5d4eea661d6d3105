#include "kata_files/course.hpp"

#include "judge/practice/retreat_cards.hpp"
#include "judge/samples.hpp"
#include "system/files.hpp"

namespace life::kata {
namespace {

std::vector<Lesson> our_lessons() {
    const Course course = load_course(LIFE_SOURCE "/docs/lessons");
    return load_lessons(course, course.folder);
}

TEST(TheCourse, HasItsTracksInOrder) {
    std::map<std::string, std::string> tracks;
    for (const Lesson& lesson : our_lessons()) {
        tracks[lesson.track] += lesson.id + " ";
    }
    using testing::Pair;
    EXPECT_THAT(
        tracks,
        testing::UnorderedElementsAre(
            Pair("core",
                 "first-test rules display first-interface input-reader game cell list-store board edges "
                 "hash-store brittle-mocks glider-frames "),
            Pair("objects", "invariants polymorphism smells walking-skeleton "),
            Pair("design", "ownership seams legacy-life from-scratch change-requests "),
            Pair("deeper", "in-place two-bits neighbour-counter properties rle bit-rows "),
            Pair("hunt", "hourglass sudoku matrix-zeroes transpose "),
            Pair("transfer", "join-k smooth number-game ")));
}

TEST(TheCourse, HasEnoughBugsAndVariants) {
    for (const Lesson& lesson : our_lessons()) {
        if (lesson.is_open) {
            continue;
        }
        const bool has_mocks = lesson.solution.at(lesson.test_file).find("MOCK_METHOD") != std::string::npos;
        EXPECT_TRUE(lesson.id == "first-test" || (lesson.bugs.size() >= 5 && lesson.variants.size() >= 2))
            << lesson.id;
        EXPECT_TRUE(lesson.overspecified || !has_mocks) << lesson.id;
    }
}

TEST(TheCourse, ComparesEveryOpenLessonWithAnOracle) {
    for (const Lesson& lesson : our_lessons()) {
        EXPECT_EQ(lesson.oracle.has_value(), lesson.is_open) << lesson.id;
    }
}

TEST(TheCourse, IsAsItsMapShowsIt) {
    const std::string map = read_file(LIFE_SOURCE "/docs/course.md");
    std::set<std::string> earlier;
    for (const Lesson& lesson : our_lessons()) {
        std::string needs;
        for (const std::string& id : lesson.needs) {
            EXPECT_THAT(earlier, testing::Contains(id)) << lesson.id;
            needs += (needs.empty() ? "`" : ", `") + id + "`";
        }
        earlier.insert(lesson.id);
        EXPECT_THAT(map, testing::ContainsRegex("/" + lesson.id + "/README.md[^\n]* [|] " + needs + " [|] " +
                                                std::to_string(lesson.minutes) + " [|]"));
    }
}

TEST(TheCourse, StartsItsChangeRequestsFromItsOwnDesign) {
    const std::vector<Lesson> lessons = our_lessons();

    EXPECT_TRUE(lesson_named(lessons, "change-requests").starter ==
                lesson_named(lessons, "from-scratch").solution);
}

TEST(TheRetreat, DoesNotShowHowToDesignItsKata) {
    const std::string text = for_a_round(lesson_named(our_lessons(), "from-scratch")).text;

    EXPECT_THAT(text, testing::Not(testing::ContainsRegex("order of work|worked design")));
}

TEST(TheRetreat, HasAtLeastTwelveCards) {
    EXPECT_GE(read_retreat_cards(read_file(LIFE_SOURCE "/docs/lessons/retreat.toml"), "").all.size(), 12U);
}

}  // namespace
}  // namespace life::kata
