#include "classroom/work.hpp"

#include "judge/samples.hpp"

namespace life::classroom {
namespace {

using kata::Sources;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Sources mine{
    {"include/sum.hpp", "my header"}, {"src/sum.cpp", "my code"}, {"test/sum_test.cpp", "my tests"}};

Sources inside(const std::string& folder, const Sources& files) {
    Sources moved;
    for (const auto& [path, text] : files) {
        moved[folder + path] = text;
    }
    return moved;
}

Work found_in(const Sources& submission) {
    return work_for(kata::sample_lesson(), submission, {"sum", "other"});
}

TEST(Work, InItsPlaceNeedsNoNote) {
    EXPECT_THAT(found_in(inside("sum/", mine)), testing::FieldsAre(mine, IsEmpty()));
    EXPECT_THAT(found_in(mine), testing::FieldsAre(mine, IsEmpty()));
}

TEST(Work, IsFoundBelowExtraFoldersAndBeforeABackup) {
    const Sources backup = inside("old/", kata::sample_lesson().starter);

    EXPECT_THAT(found_in(kata::overlaid(backup, inside("lab 1/my-katas/sum/", mine))),
                testing::FieldsAre(mine, ElementsAre("found in lab 1/my-katas/sum/")));
}

TEST(Work, IsNotTakenFromAnotherLesson) {
    EXPECT_THAT(found_in(inside("other/", mine)).files, IsEmpty());
}

TEST(Work, ThatIsLooseIsPutInPlaceWithItsHelpers) {
    const Work work = found_in({{"sum.hpp", "a"},
                                {"Sum.cpp", "#include \"aid.hpp\""},
                                {"sum_test.cpp", "c"},
                                {"aid.hpp", "d"},
                                {"aid.cpp", "e"},
                                {"main.cpp", "f"}});

    using testing::Key;
    EXPECT_THAT(work.files, ElementsAre(Key("include/aid.hpp"), Key("include/sum.hpp"), Key("src/aid.cpp"),
                                        Key("src/sum.cpp"), Key("test/sum_test.cpp")));
    EXPECT_THAT(work.notes, ElementsAre(HasSubstr("loose")));
}

TEST(Work, GetsTheStarterAndNeverTheSolutionForAMissingFile) {
    Sources files = mine;
    files.erase("src/sum.cpp");

    EXPECT_EQ(found_in(files).files.at("src/sum.cpp"), "no code");
    EXPECT_THAT(found_in(files).notes, ElementsAre(HasSubstr("missing src/sum.cpp")));
}

TEST(Work, ThatIsTheSolutionIsNotedWhateverItsLayout) {
    Sources files = kata::sample_lesson().solution;
    files["src/sum.cpp"] += "\n\n  // all my own\n";

    EXPECT_THAT(found_in(files).notes, ElementsAre("the same code and tests as the published solution"));
}

}  // namespace
}  // namespace life::classroom
