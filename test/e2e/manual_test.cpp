#include "e2e/driver.hpp"
#include "text/strings.hpp"

namespace life {
namespace {

using testing::HasSubstr;

using TheManualPage = EndToEnd;

TEST_F(TheManualPage, NamesEveryCommandAndOption) {
    const std::string page = output_of(R"(sed 's/\\f.//g; s/\\-/-/g' "$LIFE_SOURCE/src/cli/life.1")");
    const std::vector<std::string> uses = lines_of(output_of(R"("$LIFE_SOURCE/test/e2e/interface.sh")"));

    ASSERT_THAT(uses, testing::Contains("life kata grade --no-sandbox"));
    for (const std::string& use : uses) {
        EXPECT_THAT(page, testing::ContainsRegex("[ \"]" + split(use, ' ').back() + "[ ,\"\n]"));
    }
}

class Completion : public EndToEnd {
protected:
    /// What Bash is offered for the last word.
    std::string offers(const std::string& words) const {
        folder.write("complete",
                     "source \"$LIFE_SOURCE/src/cli/completion.bash\"\nCOMP_WORDS=(" + words + R"()
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _life life "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
            IFS='|'; echo -n "${COMPREPLY[*]}")");
        return output_of("LC_ALL=C bash complete");
    }
};

TEST_F(Completion, OffersCommandsPatternsAndFiles) {
    folder.write("gl $(touch x).rle", "o!");

    EXPECT_EQ(offers("life fr"), "frames");
    EXPECT_EQ(offers("life run gl"), "gl $(touch x).rle|glider");
    EXPECT_FALSE(exists(folder / "x"));
}

TEST_F(Completion, OffersTheOptionsOfTheCommandAndTheirValues) {
    EXPECT_EQ(offers("life run glider --th"), "--theme|--threads");
    EXPECT_EQ(offers("life glider --th"), "--threads");
    EXPECT_EQ(offers("life run glider --engine ha"), "hash|hashlife");
    EXPECT_EQ(offers("life run glider --to s"), "stats|svg");
}

TEST_F(Completion, OffersLessons) {
    EXPECT_EQ(offers("life kata c"), "catch-up|check");
    EXPECT_EQ(offers("life kata check di"), "display");
    EXPECT_THAT(offers("life kata check --"),
                testing::AllOf(HasSubstr("--matrix"), HasSubstr("--workspace")));
}

}  // namespace

}  // namespace life
