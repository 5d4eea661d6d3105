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

}  // namespace
}  // namespace life
