#include "life/census.hpp"

#include <gmock/gmock.h>

#include "life/list_store.hpp"

namespace life {
namespace {

using testing::ElementsAre;

class MockScreen : public Screen {
public:
    MOCK_METHOD(void, write_line, (const std::string& line), (override));
    MOCK_METHOD(void, flush, (), (override));
};

struct FakeScreen : Screen {
    void write_line(const std::string& line) override { lines.push_back(line); }
    void flush() override {}

    std::vector<std::string> lines;
};

/// The lines of a report on a store that holds these cells.
std::vector<std::string> report_on(const std::vector<Cell>& cells, const std::vector<Position>& watched) {
    ListStore store;
    for (const Cell& cell : cells) {
        store.put(cell);
    }
    FakeScreen screen;
    Census(store, screen).report(watched);
    return screen.lines;
}

TEST(Census, CountsOnlyLiveCells) {
    const std::vector<Cell> cells{{{0, 0}, State::alive}, {{1, 0}, State::dead}, {{2, 0}, State::alive}};

    EXPECT_THAT(report_on(cells, {}), ElementsAre("Population: 2"));
}

TEST(Census, ListsPositionsInTheOrderGiven) {
    const Cell left{{0, 0}, State::alive};
    const Cell right{{5, 0}, State::alive};

    EXPECT_THAT(report_on({left, right}, {right.position, left.position}),
                ElementsAre("Population: 2", "(5, 0) is alive", "(0, 0) is alive"));
}

TEST(Census, SaysThatAStoredDeadCellIsDead) {
    const Cell cell{{3, 4}, State::dead};

    EXPECT_THAT(report_on({cell}, {cell.position}), ElementsAre("Population: 0", "(3, 4) is dead"));
}

TEST(Census, SaysThatAPositionWithNoCellIsDead) {
    EXPECT_THAT(report_on({}, {{1, 2}}), ElementsAre("Population: 0", "(1, 2) is dead"));
}

// The contract promises the call itself, so a mock is the right test double here.
TEST(Census, FlushesAfterItsLastLine) {
    const ListStore store;
    MockScreen screen;
    EXPECT_CALL(screen, flush()).Times(testing::AnyNumber());
    const testing::InSequence in_order;
    EXPECT_CALL(screen, write_line).Times(2);
    EXPECT_CALL(screen, flush()).Times(testing::AtLeast(1));

    Census(store, screen).report({{1, 2}});
}

}  // namespace
}  // namespace life
