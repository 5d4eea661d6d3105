#include <algorithm>

#include <gmock/gmock.h>

#include "life/census.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

using testing::ElementsAre;

struct RecordingScreen : Screen {
    void write_line(const std::string& line) override { written.push_back(line); }
    void flush() override { flushed = written; }

    std::vector<std::string> written;
    std::vector<std::string> flushed;
};

RecordingScreen screen_after(const std::vector<Position>& watched) {
    ListStore store;
    store.put({{-1, 7}, State::alive});
    store.put({{2, 2}, State::dead});
    store.put({{4, 0}, State::alive});
    RecordingScreen screen;
    Census(store, screen).report(watched);
    return screen;
}

TEST(Acceptance, ThePopulationIsEveryLiveCell) {
    EXPECT_THAT(screen_after({}).written, ElementsAre("Population: 2"));
}

TEST(Acceptance, WatchedPositionsFollowInTheOrderGiven) {
    EXPECT_THAT(screen_after({{-1, 7}, {4, 0}}).written,
                ElementsAre("Population: 2", "(-1, 7) is alive", "(4, 0) is alive"));
}

TEST(Acceptance, DeadAndMissingCellsAreBothDead) {
    EXPECT_THAT(screen_after({{2, 2}, {9, 9}}).written,
                ElementsAre("Population: 2", "(2, 2) is dead", "(9, 9) is dead"));
}

TEST(Acceptance, EveryLineIsFlushed) {
    EXPECT_EQ(screen_after({}).flushed.size(), 1U);
    EXPECT_EQ(screen_after({{4, 0}}).flushed.size(), 2U);
}

using Lines = std::vector<std::string>;
using Positions = std::vector<Position>;

const Positions places{{0, 0}, {1, 0}, {0, -5'000'000'000}};

/// Every way for each of the places to have no cell, a dead one or a live one.
std::vector<std::vector<Cell>> every_store() {
    std::vector<std::vector<Cell>> stores{{}};
    for (const Position place : places) {
        const std::size_t without_place = stores.size();
        for (std::size_t index = 0; index < without_place; ++index) {
            for (const State state : {State::dead, State::alive}) {
                stores.push_back(stores[index]);
                stores.back().push_back({place, state});
            }
        }
    }
    return stores;
}

/// Every list of up to three of the places, shortest first. A place may be in it more than once.
std::vector<Positions> every_watch_list() {
    std::vector<Positions> lists{{}};
    for (std::size_t index = 0; lists[index].size() < 3; ++index) {
        for (const Position place : places) {
            lists.push_back(lists[index]);
            lists.back().push_back(place);
        }
    }
    return lists;
}

Lines by_the_contract(const std::vector<Cell>& cells, const Positions& watched) {
    int population = 0;
    for (const Cell& cell : cells) {
        population += cell.state == State::alive ? 1 : 0;
    }
    Lines lines{"Population: " + std::to_string(population)};
    for (const Position position : watched) {
        const bool is_alive = std::count(cells.begin(), cells.end(), Cell{position, State::alive}) > 0;
        lines.push_back(to_string(position) + (is_alive ? " is alive" : " is dead"));
    }
    return lines;
}

/// The lines that a report flushes. The census may first have reported on the store while it was empty.
Lines report_on(const std::vector<Cell>& cells, const Positions& watched, bool is_second) {
    ListStore store;
    RecordingScreen screen;
    Census census(store, screen);
    if (is_second) {
        census.report(watched);
        screen = RecordingScreen();
    }
    for (const Cell& cell : cells) {
        store.put(cell);
    }
    census.report(watched);
    return screen.flushed;
}

TEST(Acceptance, EverySmallReportKeepsTheContract) {
    const std::vector<std::vector<Cell>> stores = every_store();
    for (const bool is_second : {false, true}) {
        for (const Positions& watched : every_watch_list()) {
            for (const std::vector<Cell>& cells : stores) {
                ASSERT_EQ(report_on(cells, watched, is_second), by_the_contract(cells, watched))
                    << "for the cells " << testing::PrintToString(cells) << ", watching "
                    << testing::PrintToString(watched) << (is_second ? ", in a second report" : "");
            }
        }
    }
}

}  // namespace
}  // namespace life
