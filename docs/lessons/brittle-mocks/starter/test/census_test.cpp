#include "life/census.hpp"

#include <gmock/gmock.h>

#include "life/list_store.hpp"

namespace life {
namespace {

using testing::NiceMock;
using testing::Return;
using testing::StrictMock;

class MockScreen : public Screen {
public:
    MOCK_METHOD(void, write_line, (const std::string& line), (override));
    MOCK_METHOD(void, flush, (), (override));
};

class MockStore : public CellStore {
public:
    MOCK_METHOD(void, put, (const Cell& cell), (override));
    MOCK_METHOD(std::optional<Cell>, find, (Position position), (const, override));
    MOCK_METHOD(void, remove_dead, (), (override));
    MOCK_METHOD(std::vector<Cell>, cells, (), (const, override));
    MOCK_METHOD(std::size_t, size, (), (const, override));
};

// Each test below passes on the given code, but fails on some other correct code. Repair them.

TEST(Census, FlushesAfterItsLastLine) {
    NiceMock<MockStore> store;
    StrictMock<MockScreen> screen;
    const testing::InSequence in_order;
    EXPECT_CALL(screen, write_line("Population: 0"));
    EXPECT_CALL(screen, write_line("(1, 2) is dead"));
    EXPECT_CALL(screen, flush());

    Census(store, screen).report({{1, 2}});
}

TEST(Census, CountsOnlyLiveCells) {
    const std::vector<Cell> cells{{{0, 0}, State::alive}, {{1, 0}, State::dead}, {{2, 0}, State::alive}};
    StrictMock<MockStore> store;
    NiceMock<MockScreen> screen;
    EXPECT_CALL(store, cells()).WillOnce(Return(cells));
    EXPECT_CALL(screen, write_line("Population: 2"));

    Census(store, screen).report({});
}

TEST(Census, ListsPositionsInTheOrderGiven) {
    const Cell left{{0, 0}, State::alive};
    const Cell right{{5, 0}, State::alive};
    NiceMock<MockStore> store;
    NiceMock<MockScreen> screen;
    const testing::InSequence in_order;
    EXPECT_CALL(store, cells()).WillRepeatedly(Return(std::vector<Cell>{left, right}));
    EXPECT_CALL(screen, write_line("Population: 2"));
    EXPECT_CALL(store, find(right.position)).WillRepeatedly(Return(right));
    EXPECT_CALL(screen, write_line("(5, 0) is alive"));
    EXPECT_CALL(store, find(left.position)).WillRepeatedly(Return(left));
    EXPECT_CALL(screen, write_line("(0, 0) is alive"));

    Census(store, screen).report({right.position, left.position});
}

TEST(Census, SaysThatAStoredDeadCellIsDead) {
    const Cell cell{{3, 4}, State::dead};
    NiceMock<MockStore> store;
    NiceMock<MockScreen> screen;
    EXPECT_CALL(store, find(cell.position)).WillOnce(Return(cell));
    EXPECT_CALL(screen, write_line("Population: 0"));
    EXPECT_CALL(screen, write_line("(3, 4) is dead"));

    Census(store, screen).report({cell.position});
}

}  // namespace
}  // namespace life
