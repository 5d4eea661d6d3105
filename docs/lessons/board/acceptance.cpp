#include <algorithm>
#include <random>
#include <set>
#include <string>

#include <gmock/gmock.h>

#include "life/board.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

using Positions = std::vector<Position>;
using testing::ElementsAreArray;

const Positions glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};

void place(Board& board, const Positions& live) {
    for (const Position position : live) {
        board.place({{position, State::alive}});
    }
}

Positions after(std::uint64_t generations, const Positions& live, const Shape& shape = {},
                const BirthSurvivalRule& rule = BirthSurvivalRule::conway()) {
    Board board(std::make_unique<BirthSurvivalRule>(rule), make_edges(shape), std::make_unique<ListStore>());
    place(board, live);
    board.advance(generations, always);
    return board.cells_in(board.bounds());
}

TEST(Acceptance, ALonelyCellDies) {
    EXPECT_THAT(after(1, {{-7, 4}}), testing::IsEmpty());
}

TEST(Acceptance, TheGivenRuleDecides) {
    EXPECT_EQ(after(1, {{0, 0}}, {}, BirthSurvivalRule({1}, {0})).size(), 9U);
}

TEST(Acceptance, EveryCellInTheStoreIsJudged) {
    EXPECT_EQ(after(1, {}, {EdgeKind::dead, {3, 2}}, BirthSurvivalRule({0}, {})).size(), 6U);
}

TEST(Acceptance, AGliderMovesOneCellDiagonallyInFourGenerations) {
    EXPECT_THAT(after(4, glider), ElementsAreArray(Positions{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}}));
}

TEST(Acceptance, NothingIsBornBeyondADeadEdge) {
    EXPECT_THAT(after(1, {{0, 0}, {0, 1}, {0, 2}}, {EdgeKind::dead, {4, 4}}),
                ElementsAreArray(Positions{{0, 1}, {1, 1}}));
}

TEST(Acceptance, AGliderGoesRightRoundAWrappedBoard) {
    EXPECT_THAT(after(24, glider, {EdgeKind::wrap, {6, 6}}), ElementsAreArray(glider));
}

TEST(Acceptance, TheStoreHoldsOnlyTheLiveCells) {
    auto owned = std::make_unique<ListStore>();
    const ListStore& store = *owned;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()), make_edges({}),
                std::move(owned));
    place(board, glider);

    board.advance(2, always);

    EXPECT_EQ(store.size(), 5U);
}

/// A string for each row, with 'O' for a live cell and '.' for a dead one.
using Rows = std::vector<std::string>;

/// A picture on a board. If that is finite the picture fills it, and otherwise its top-left is `corner`.
struct Trial {
    Rows before;
    EdgeKind edges = EdgeKind::infinite;
    Position corner{};
    std::set<int> births{3};
    std::set<int> survivals{2, 3};
    int generations = 1;
    bool places_dead_cells = false;
};

int neighbours_in(const Rows& rows, int x, int y, bool wraps) {
    const int width = static_cast<int>(rows[0].size());
    const int height = static_cast<int>(rows.size());
    int count = 0;
    for (const int place : {0, 1, 2, 3, 5, 6, 7, 8}) {  // Of a 3x3 square, in which 4 is the cell itself.
        const int column = x - 1 + (place % 3);
        const int row = y - 1 + (place / 3);
        if (wraps || (column >= 0 && column < width && row >= 0 && row < height)) {
            count += rows[(row + height) % height][(column + width) % width] == 'O' ? 1 : 0;
        }
    }
    return count;
}

/// The oracle. A picture on an infinite board must have a margin to grow into.
Rows by_the_rules(const Trial& trial) {
    Rows rows = trial.before;
    for (int generation = 0; generation < trial.generations; ++generation) {
        const Rows old = rows;
        for (int y = 0; y < std::ssize(old); ++y) {
            for (int x = 0; x < std::ssize(old[y]); ++x) {
                const std::set<int>& counts = old[y][x] == 'O' ? trial.survivals : trial.births;
                rows[y][x] =
                    counts.contains(neighbours_in(old, x, y, trial.edges == EdgeKind::wrap)) ? 'O' : '.';
            }
        }
    }
    return rows;
}

Size size_of(const Rows& rows) {
    return {std::ssize(rows[0]), std::ssize(rows)};
}

/// What is in the store after the trial.
std::vector<Cell> store_after(const Trial& trial) {
    auto owned = std::make_unique<ListStore>();
    const ListStore& store = *owned;
    Board board(std::make_unique<BirthSurvivalRule>(trial.births, trial.survivals),
                make_edges({trial.edges, size_of(trial.before)}), std::move(owned));
    for (int y = 0; y < std::ssize(trial.before); ++y) {
        for (int x = 0; x < std::ssize(trial.before[y]); ++x) {
            const State state = trial.before[y][x] == 'O' ? State::alive : State::dead;
            if (state == State::alive || trial.places_dead_cells) {
                board.place({{{trial.corner.x + x, trial.corner.y + y}, state}});
            }
        }
    }
    board.advance(trial.generations, always);
    return store.cells();
}

/// One line of three pictures that stand side by side.
std::string side_by_side(std::string left, std::string middle, const std::string& right) {
    left.resize(16, ' ');
    middle.resize(16, ' ');
    return "\n" + left + middle + right;
}

std::string text_of(const Trial& trial, const Rows& yours, const Rows& right) {
    const std::string finite = trial.edges == EdgeKind::wrap ? "a wrapped " : "a dead-edged ";
    std::string text = trial.edges == EdgeKind::infinite
                           ? "On an infinite board, drawn from " + to_string(trial.corner)
                           : "On " + finite + to_string(size_of(right)) + " board";
    text += ", with births at " + testing::PrintToString(trial.births) + " and survivals at " +
            testing::PrintToString(trial.survivals) + ",\nafter advance(" +
            std::to_string(trial.generations) + ")";
    text += trial.places_dead_cells ? ", where the dead cells were placed too:" : ":";
    text += side_by_side("before", "yours", "right");
    for (std::size_t y = 0; y < right.size(); ++y) {
        text += side_by_side(trial.before[y], yours[y], right[y]);
    }
    return text;
}

/// How the board differs from the oracle, or "" if it does not.
std::string mistake_in(const Trial& trial) {
    const Rows right = by_the_rules(trial);
    Rows yours(right.size(), std::string(right[0].size(), '.'));
    std::string stray;
    for (const Cell& cell : store_after(trial)) {
        const Position place{cell.position.x - trial.corner.x, cell.position.y - trial.corner.y};
        if (cell.is_alive() && Area::of(size_of(right)).contains(place)) {
            yours[place.y][place.x] = 'O';
        } else {
            stray = "\nThe store should not hold this cell: " + testing::PrintToString(cell);
        }
    }
    return yours == right && stray.empty() ? "" : text_of(trial, yours, right) + stray;
}

/// Each bit of `cells` is one cell. There are `margin` dead cells all round them.
Rows rows_of(int width, int height, std::uint32_t cells, int margin = 0) {
    Rows rows(height + (2 * margin), std::string(width + (2 * margin), '.'));
    for (int place = 0; place < width * height; ++place) {
        rows[margin + (place / width)][margin + (place % width)] = ((cells >> place) & 1U) != 0 ? 'O' : '.';
    }
    return rows;
}

// On a narrow wrapped board one cell can be several of another's neighbours, and even its own.
TEST(Acceptance, EveryTinyBoardFollowsTheRules) {
    for (const auto& [width, height] :
         {std::pair{1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}, {2, 2}, {3, 2}, {2, 3}}) {
        for (std::uint32_t cells = 0; cells < 1U << (width * height); ++cells) {
            for (const EdgeKind edges : {EdgeKind::dead, EdgeKind::wrap}) {
                const std::string mistake = mistake_in({rows_of(width, height, cells), edges});

                ASSERT_TRUE(mistake.empty()) << mistake;
            }
        }
    }
}

TEST(Acceptance, AnInfiniteBoardIsTheSameEverywhere) {
    for (const Position corner : {Position{0, 0}, {-2, -2}, {5'000'000'000, -5'000'000'000}}) {
        for (std::uint32_t cells = 0; cells < 64; cells += corner == Position{} ? 1 : 7) {
            const std::string mistake = mistake_in({rows_of(3, 2, cells, 1), EdgeKind::infinite, corner});

            ASSERT_TRUE(mistake.empty()) << mistake;
        }
    }
}

/// About half of the counts from `least` to 8.
std::set<int> random_counts(std::mt19937& random, int least) {
    std::set<int> counts;
    for (int count = least; count <= 8; ++count) {
        if (random() % 2 == 0) {
            counts.insert(count);
        }
    }
    return counts;
}

Trial random_trial(std::mt19937& random, int longest, EdgeKind edges) {
    const bool is_infinite = edges == EdgeKind::infinite;
    const int width = 1 + static_cast<int>(random() % longest);
    const int height = 1 + static_cast<int>(random() % longest);
    const int generations = is_infinite ? 1 : 1 + static_cast<int>(random() % 2);
    Trial trial{rows_of(width, height, random(), is_infinite ? 1 : 0), edges};
    trial.births = random_counts(random, is_infinite ? 1 : 0);
    trial.survivals = random_counts(random, 0);
    trial.generations = generations;
    trial.places_dead_cells = !is_infinite && random() % 3 == 0;
    return trial;
}

TEST(Acceptance, RandomBoardsFollowRandomRules) {
    std::mt19937 random(1970);
    for (int round = 0; round < 120; ++round) {
        for (const EdgeKind edges : {EdgeKind::dead, EdgeKind::wrap, EdgeKind::infinite}) {
            const std::string mistake = mistake_in(random_trial(random, 1 + (round / 30), edges));

            ASSERT_TRUE(mistake.empty()) << mistake;
        }
    }
}

}  // namespace
}  // namespace life
