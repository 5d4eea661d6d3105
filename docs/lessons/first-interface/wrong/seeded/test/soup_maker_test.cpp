// These tests predict std::rand by seeding it. They catch the mutants, but SoupMaker still has no interface.

#include "soup_maker.hpp"

#include <cstdlib>

#include <gtest/gtest.h>

namespace {

TEST(SoupMaker, ACellIsAliveIfItsNumberIsBelowThePercentage) {
    SoupMaker maker;
    std::srand(1);
    std::rand();  // The first cell's number.
    const int second = std::rand() % 100;
    const auto second_cell = [&](int percent) {
        std::srand(1);
        return maker.make({.width = 2, .height = 1, .percent = percent}).at(1);
    };

    EXPECT_EQ(second_cell(second), '.');
    EXPECT_EQ(second_cell(second + 1), 'O');
}

TEST(SoupMaker, EveryCellIsAliveAtAHundredPercent) {
    EXPECT_EQ(SoupMaker().make({.width = 1, .height = 2, .percent = 100}), "O\nO\n");
}

TEST(SoupMaker, ASoupWithNoLifeGetsItsTopLeftCell) {
    EXPECT_EQ(SoupMaker().make({.width = 3, .height = 2, .percent = 0}), "O..\n...\n");
}

TEST(SoupMaker, ASoupWithNoWidthOrNoHeightIsEmpty) {
    EXPECT_EQ(SoupMaker().make({.width = 0, .height = 2, .percent = 30}), "");
    EXPECT_EQ(SoupMaker().make({.width = 2, .height = 0, .percent = 30}), "");
}

}  // namespace
