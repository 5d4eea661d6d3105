#include "life/input_reader.hpp"

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {
namespace {

using testing::_;
using testing::Optional;
using testing::Return;

class MockInputSource : public InputSource {
public:
    MOCK_METHOD(std::optional<std::string>, ask, (const std::string& question), (override));
    MOCK_METHOD(void, reject, (const std::string& reason), (override));
};

class InputReaderTest : public testing::Test {
protected:
    MockInputSource source;
    InputReader reader{source};
};

TEST_F(InputReaderTest, ReadsTheNumberOfGenerations) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("12"));
    EXPECT_CALL(source, reject(_)).Times(0);

    EXPECT_THAT(reader.ask_generations(), Optional(12U));
}

TEST_F(InputReaderTest, GivesNoNumberIfInputEnds) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return(std::nullopt));

    EXPECT_EQ(reader.ask_generations(), std::nullopt);
}

TEST_F(InputReaderTest, RejectsAWordAndAsksAgain) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("many")).WillOnce(Return("3"));
    EXPECT_CALL(source, reject(_));

    EXPECT_THAT(reader.ask_generations(), Optional(3U));
}

TEST_F(InputReaderTest, WantsOneNumberThatIsNotNegative) {
    EXPECT_CALL(source, ask(_))
        .WillOnce(Return("-1"))
        .WillOnce(Return("1 2"))
        .WillOnce(Return(""))
        .WillOnce(Return("0"));
    EXPECT_CALL(source, reject(_)).Times(3);

    EXPECT_THAT(reader.ask_generations(), Optional(0U));
}

TEST_F(InputReaderTest, PassesOnTheCallersQuestionAndReason) {
    const auto only_yes = [](const std::string& text) {
        if (text != "yes") {
            throw Error("say yes");
        }
    };
    EXPECT_CALL(source, ask("Ready?")).WillOnce(Return("no")).WillOnce(Return("yes"));
    EXPECT_CALL(source, reject("say yes"));

    EXPECT_TRUE(reader.ask("Ready?", only_yes));
}

TEST_F(InputReaderTest, AsksTheSizeOfAFiniteBoard) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("wrapped")).WillOnce(Return("20x10"));

    const std::optional<Shape> shape = reader.ask_shape();

    ASSERT_TRUE(shape.has_value());
    EXPECT_EQ(shape->size.width, 20);
    EXPECT_EQ(shape->size.height, 10);
    EXPECT_EQ(shape->edges, EdgeKind::wrap);
}

TEST_F(InputReaderTest, AsksNoSizeForAnInfiniteBoard) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("infinite"));

    EXPECT_THAT(reader.ask_shape(), Optional(Shape{}));
}

TEST_F(InputReaderTest, KeepsTheEdgesAfterABadSize) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("dead")).WillOnce(Return("0x3")).WillOnce(Return("4x3"));
    EXPECT_CALL(source, reject(_));

    EXPECT_THAT(reader.ask_shape(), Optional(Shape{EdgeKind::dead, {4, 3}}));
}

TEST_F(InputReaderTest, GivesNoShapeIfInputEndsAtOnce) {
    EXPECT_CALL(source, ask(_)).WillRepeatedly(Return(std::nullopt));

    EXPECT_EQ(reader.ask_shape(), std::nullopt);
}

TEST_F(InputReaderTest, GivesNoShapeIfInputEndsBeforeTheSize) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("dead")).WillRepeatedly(Return(std::nullopt));

    EXPECT_EQ(reader.ask_shape(), std::nullopt);
}

TEST_F(InputReaderTest, ReadsCellsUntilABlankLine) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("1 0  -2 1")).WillOnce(Return("0 2")).WillOnce(Return(""));
    const std::vector<Cell> typed{{{1, 0}, State::alive}, {{-2, 1}, State::alive}, {{0, 2}, State::alive}};

    EXPECT_THAT(reader.ask_cells(Shape{}), Optional(typed));
}

TEST_F(InputReaderTest, TakesNoCellFromALineThatLeavesTheBoard) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("3 2")).WillOnce(Return("1 1  4 0")).WillOnce(Return(""));
    EXPECT_CALL(source, reject(_));
    const std::vector<Cell> first_line{{{3, 2}, State::alive}};

    EXPECT_THAT(reader.ask_cells(Shape{EdgeKind::dead, {4, 3}}), Optional(first_line));
}

TEST_F(InputReaderTest, GivesNoCellsIfInputEndsBeforeTheBlankLine) {
    EXPECT_CALL(source, ask(_)).WillOnce(Return("1 1")).WillRepeatedly(Return(std::nullopt));

    EXPECT_EQ(reader.ask_cells(Shape{}), std::nullopt);
}

}  // namespace
}  // namespace life
