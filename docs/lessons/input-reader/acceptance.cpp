#include <stdexcept>

#include <gmock/gmock.h>

#include "life/error.hpp"
#include "life/input_reader.hpp"

namespace life {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Optional;

struct Player : InputSource {
    std::optional<std::string> ask(const std::string& question) override {
        questions.push_back(question);
        if (questions.size() > answers.size() + 1) {
            throw std::logic_error("asked again after input had ended");
        }
        if (questions.size() > answers.size()) {
            return std::nullopt;
        }
        return answers.at(questions.size() - 1);
    }

    void reject(const std::string& reason) override {
        reasons.push_back(reason);
        rejected.push_back(answers.at(questions.size() - 1));
    }

    std::vector<std::string> answers;
    std::vector<std::string> questions;
    std::vector<std::string> reasons;
    std::vector<std::string> rejected;
};

class Acceptance : public testing::Test {
protected:
    InputReader& reader_given(const std::vector<std::string>& answers) {
        player = Player();
        player.answers = answers;
        return reader;
    }

    Player player;
    InputReader reader{player};
};

void only_red(const std::string& text) {
    if (text != "red") {
        throw Error("not " + text);
    }
}

TEST_F(Acceptance, GenerationsAreOneNumberFromZeroUp) {
    EXPECT_THAT(reader_given({"250"}).ask_generations(), Optional(250U));
    EXPECT_THAT(reader_given({"ten", "-1", "", "4 5", "0"}).ask_generations(), Optional(0U));
    EXPECT_THAT(player.rejected, ElementsAre("ten", "-1", "", "4 5"));
}

TEST_F(Acceptance, AnyQuestionIsPutUntilItIsAnswered) {
    EXPECT_TRUE(reader_given({"blue", "green", "red"}).ask("Colour?", only_red));
    EXPECT_THAT(player.questions, Each("Colour?"));
    EXPECT_THAT(player.reasons, ElementsAre("not blue", "not green"));
    EXPECT_FALSE(reader_given({"blue"}).ask("Colour?", only_red));
}

TEST_F(Acceptance, OnlyAFiniteBoardHasASize) {
    EXPECT_THAT(reader_given({"infinite"}).ask_shape(), Optional(Shape{}));
    EXPECT_EQ(player.questions.size(), 1U);
    EXPECT_THAT(reader_given({"dead", "7x2"}).ask_shape(), Optional(Shape{EdgeKind::dead, {7, 2}}));
}

TEST_F(Acceptance, OnlyTheQuestionThatFailedIsRepeated) {
    EXPECT_THAT(reader_given({"round", "wrapped", "0x5", "6x5"}).ask_shape(),
                Optional(Shape{EdgeKind::wrap, {6, 5}}));
    EXPECT_THAT(player.rejected, ElementsAre("round", "0x5"));
}

TEST_F(Acceptance, CellsComeFromTheGoodLinesInOrder) {
    const std::vector<Cell> cells{{{2, 2}, State::alive}, {{0, 1}, State::alive}, {{1, 0}, State::alive}};

    EXPECT_THAT(reader_given({"2 2 0 1", "1 1 3 0", "1", "1 0", " "}).ask_cells({EdgeKind::wrap, {3, 3}}),
                Optional(cells));
    EXPECT_THAT(player.rejected, ElementsAre("1 1 3 0", "1"));
}

TEST_F(Acceptance, ABlankLineAtOnceIsAnEmptyBoard) {
    EXPECT_THAT(reader_given({""}).ask_cells({}), Optional(std::vector<Cell>{}));
}

TEST_F(Acceptance, NothingIsReturnedWhereverInputEnds) {
    EXPECT_EQ(reader_given({}).ask_generations(), std::nullopt);
    EXPECT_EQ(reader_given({"-3"}).ask_generations(), std::nullopt);
    EXPECT_EQ(reader_given({}).ask_shape(), std::nullopt);
    EXPECT_EQ(reader_given({"wrapped"}).ask_shape(), std::nullopt);
    EXPECT_EQ(reader_given({}).ask_cells({}), std::nullopt);
    EXPECT_EQ(reader_given({"5 5"}).ask_cells({}), std::nullopt);
}

}  // namespace
}  // namespace life
