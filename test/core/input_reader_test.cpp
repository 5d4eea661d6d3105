#include "life/input_reader.hpp"

#include "life/error.hpp"
#include "support/mocks.hpp"
#include "support/pictures.hpp"

namespace life {
namespace {

using testing::HasSubstr;
using testing::Optional;
using testing::Return;

// The answers are stubbed, because asking is a query. Rejections are expected, because they are commands.
class InputReaderTest : public testing::Test {
protected:
    testing::StrictMock<MockInputSource> source;
    InputReader reader{source};
};

TEST_F(InputReaderTest, AsksNoSizeForAnInfiniteBoard) {
    source.will_answer({"infinite"});

    EXPECT_THAT(reader.ask_shape(), Optional(Shape{}));
}

TEST_F(InputReaderTest, AsksTheSizeOfAFiniteBoard) {
    source.will_answer({"wrap", "20x10"});

    EXPECT_THAT(reader.ask_shape(), Optional(Shape{EdgeKind::wrap, {20, 10}}));
}

TEST_F(InputReaderTest, GivesTheReasonAndThenRepeatsOnlyTheQuestionThatFailed) {
    const testing::InSequence in_order;
    EXPECT_CALL(source, ask(HasSubstr("Edges"))).WillOnce(Return("dead"));
    EXPECT_CALL(source, ask(HasSubstr("Size"))).WillOnce(Return("0x3"));
    EXPECT_CALL(source, reject(HasSubstr("at least 1")));
    EXPECT_CALL(source, ask(HasSubstr("Size"))).WillOnce(Return("4x3"));

    EXPECT_THAT(reader.ask_shape(), Optional(Shape{EdgeKind::dead, {4, 3}}));
}

TEST_F(InputReaderTest, ReadsCellsUntilABlankLine) {
    source.will_answer({"1 0", "(2, 1) (0, 2)", "1,2 2,2", " ", "9 9"});

    EXPECT_THAT(reader.ask_cells({}), Optional(cells_of(glider)));
}

TEST_F(InputReaderTest, TakesNoCellFromALineWithAFault) {
    source.will_answer({"1 1 2", "1 1 4 0", "0 -1", "3 2", ""});
    EXPECT_CALL(source, reject(HasSubstr("an x and a y")));
    EXPECT_CALL(source, reject(HasSubstr("(4, 0) is off the board, which runs from (0, 0) to (3, 2)")));
    EXPECT_CALL(source, reject(HasSubstr("(0, -1) is off the board")));

    EXPECT_THAT(reader.ask_cells({EdgeKind::wrap, {4, 3}}), Optional(cells_of("O", {3, 2})));
}

TEST_F(InputReaderTest, TakesNegativeCellsOnAnInfiniteBoard) {
    source.will_answer({"-7 -1", ""});

    EXPECT_THAT(reader.ask_cells({}), Optional(cells_of("O", {-7, -1})));
}

TEST_F(InputReaderTest, WantsOneNumberOfGenerationsThatIsNotNegative) {
    source.will_answer({"-1", "", "1 2", "many", "0"});
    EXPECT_CALL(source, reject).Times(4);

    EXPECT_THAT(reader.ask_generations(), Optional(0U));
}

TEST_F(InputReaderTest, ReturnsNothingWhereverInputEnds) {
    source.will_answer({});
    EXPECT_EQ(reader.ask_shape(), std::nullopt);
    EXPECT_EQ(reader.ask_generations(), std::nullopt);

    source.will_answer({"dead"});
    EXPECT_EQ(reader.ask_shape(), std::nullopt);

    source.will_answer({"1 1"});
    EXPECT_EQ(reader.ask_cells({}), std::nullopt);
}

TEST_F(InputReaderTest, AsksAnyQuestionUntilTheCallerAcceptsAnAnswer) {
    source.will_answer({"perhaps", "yes"});
    EXPECT_CALL(source, reject("say yes"));
    const auto accept_only_yes = [](const std::string& answer) {
        if (answer != "yes") {
            throw Error("say yes");
        }
    };

    EXPECT_TRUE(reader.ask("Ready?", accept_only_yes));
    EXPECT_FALSE(reader.ask("Ready?", accept_only_yes)) << "the input has ended";
}

}  // namespace
}  // namespace life
