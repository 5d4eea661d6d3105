#include "soup_maker.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "dice.hpp"

namespace {

using testing::Return;

class MockDice : public Dice {
public:
    MOCK_METHOD(int, roll, (int sides), (override));
};

TEST(SoupMaker, ACellIsAliveIfItsNumberIsBelowThePercentage) {
    MockDice dice;
    SoupMaker maker(dice);
    EXPECT_CALL(dice, roll(100)).WillOnce(Return(30)).WillOnce(Return(29));

    EXPECT_EQ(maker.make({.width = 2, .height = 1, .percent = 30}), ".O\n");
}

TEST(SoupMaker, FillsTheRowsFromTheTop) {
    MockDice dice;
    SoupMaker maker(dice);
    EXPECT_CALL(dice, roll(100)).WillOnce(Return(99)).WillRepeatedly(Return(0));

    EXPECT_EQ(maker.make({.width = 1, .height = 3, .percent = 30}), ".\nO\nO\n");
}

TEST(SoupMaker, ASoupWithNoLifeGetsItsTopLeftCell) {
    MockDice dice;
    SoupMaker maker(dice);
    EXPECT_CALL(dice, roll(100)).WillRepeatedly(Return(99));

    EXPECT_EQ(maker.make({.width = 3, .height = 2, .percent = 30}), "O..\n...\n");
}

TEST(SoupMaker, ASoupWithNoWidthOrNoHeightIsEmpty) {
    MockDice dice;
    SoupMaker maker(dice);

    EXPECT_EQ(maker.make({.width = 0, .height = 2, .percent = 30}), "");
    EXPECT_EQ(maker.make({.width = 2, .height = 0, .percent = 30}), "");
}

}  // namespace
