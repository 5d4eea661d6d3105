#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <random>

#include <gmock/gmock.h>

#include "life/list_store.hpp"

namespace life {
namespace {

using testing::IsEmpty;
using testing::Optional;
using testing::UnorderedElementsAre;

constexpr Cell corner{{-4, 7}, State::alive};
constexpr Cell same_row{{5, 7}, State::dead};
constexpr Cell same_column{{-4, -1}, State::dead};

ListStore three_cells() {
    ListStore store;
    for (const Cell& cell : {corner, same_row, same_column}) {
        store.put(cell);
    }
    return store;
}

TEST(Acceptance, ANewStoreIsEmpty) {
    const ListStore store{};

    EXPECT_THAT(store.cells(), IsEmpty());
    EXPECT_EQ(store.size(), 0U);
    EXPECT_EQ(store.find({0, 0}), std::nullopt);
}

TEST(Acceptance, LiveAndDeadCellsAreKept) {
    const ListStore store = three_cells();

    EXPECT_THAT(store.cells(), UnorderedElementsAre(corner, same_row, same_column));
    EXPECT_EQ(store.size(), 3U);
}

TEST(Acceptance, ACellIsFoundAtItsOwnPositionOnly) {
    const ListStore store = three_cells();

    for (const Cell& cell : {corner, same_row, same_column}) {
        EXPECT_THAT(store.find(cell.position), Optional(cell));
    }
    EXPECT_EQ(store.find({5, -1}), std::nullopt);
    EXPECT_EQ(store.find({7, -4}), std::nullopt);
}

TEST(Acceptance, ACellReplacesTheOneAtItsPosition) {
    ListStore store = three_cells();
    const Cell died{corner.position, State::dead};
    const Cell born{same_row.position, State::alive};

    store.put(died);
    store.put(born);
    store.put(born);

    EXPECT_THAT(store.cells(), UnorderedElementsAre(died, born, same_column));
    EXPECT_EQ(store.size(), 3U);
}

TEST(Acceptance, EveryDeadCellIsForgotten) {
    ListStore store = three_cells();

    store.remove_dead();

    EXPECT_THAT(store.cells(), UnorderedElementsAre(corner));
    EXPECT_EQ(store.size(), 1U);
    EXPECT_EQ(store.find(same_row.position), std::nullopt);
    EXPECT_THAT(store.find(corner.position), Optional(corner));
}

/// A call of put(cell), or of remove_dead() if there is no cell.
using Call = std::optional<Cell>;
using Calls = std::vector<Call>;

std::string text_of(const Calls& calls) {
    std::string text = "after these calls:";
    for (const Call& call : calls) {
        text += call ? "\n  put(" + testing::PrintToString(*call) + ")" : "\n  remove_dead()";
    }
    return text;
}

/// The contract, kept by a std::map.
using Model = std::map<std::pair<std::int64_t, std::int64_t>, Cell>;

void make_call(const Call& call, CellStore& store, Model& model) {
    if (call) {
        store.put(*call);
        model[{call->position.x, call->position.y}] = *call;
    } else {
        store.remove_dead();
        std::erase_if(model, [](const auto& entry) { return entry.second.state == State::dead; });
    }
}

std::string mistake(const std::string& query, const std::string& yours, const std::string& right) {
    return query + " gives " + yours + ", but should give " + right + ",\n";
}

/// What the store answers wrongly, or "" if nothing. find() is asked about the position of each call.
std::string wrong_answer(const CellStore& store, const Model& model, const Calls& calls) {
    using testing::PrintToString;
    const std::vector<Cell> yours = store.cells();
    std::vector<Cell> right;
    right.reserve(model.size());
    for (const auto& entry : model) {
        right.push_back(entry.second);
    }
    if (!std::is_permutation(yours.begin(), yours.end(), right.begin(), right.end())) {
        return mistake("cells()", PrintToString(yours), PrintToString(right));
    }
    if (store.size() != right.size()) {
        return mistake("size()", std::to_string(store.size()), std::to_string(right.size()));
    }
    for (const Call& call : calls) {
        const Position position = call.value_or(Cell{}).position;
        const auto entry = model.find({position.x, position.y});
        const Call cell = entry == model.end() ? Call() : entry->second;
        if (store.find(position) != cell) {
            return mistake("find" + to_string(position), PrintToString(store.find(position)),
                           PrintToString(cell));
        }
    }
    return "";
}

/// Makes the calls on a new store. It is questioned after each of the last two, as a query must change
/// nothing.
std::string first_mistake(const Calls& calls) {
    ListStore store;
    Model model;
    Calls made;
    for (const Call& call : calls) {
        make_call(call, store, model);
        made.push_back(call);
        const std::string wrong = made.size() + 2 > calls.size() ? wrong_answer(store, model, calls) : "";
        if (!wrong.empty()) {
            return wrong + text_of(made);
        }
    }
    return "";
}

/// Every list of up to four of these calls, shortest first.
std::vector<Calls> short_lists_of(const Calls& choices) {
    std::vector<Calls> lists{{}};
    for (std::size_t index = 0; lists[index].size() < 4; ++index) {
        for (const Call& call : choices) {
            lists.push_back(lists[index]);
            lists.back().push_back(call);
        }
    }
    return lists;
}

TEST(Acceptance, EveryShortListOfCallsKeepsTheContract) {
    Calls choices{std::nullopt};
    for (const Position position : {Position{0, 0}, {1, 0}, {0, 1}}) {
        choices.emplace_back(Cell{position, State::dead});
        choices.emplace_back(Cell{position, State::alive});
    }
    for (const Calls& calls : short_lists_of(choices)) {
        const std::string wrong = first_mistake(calls);

        ASSERT_TRUE(wrong.empty()) << wrong;
    }
}

/// 2^32 looks like 0 to code that keeps a coordinate in an int.
constexpr std::array<std::int64_t, 6> coordinates{0, 1, -1, 4'294'967'296, INT64_MAX, INT64_MIN};

TEST(Acceptance, NoTwoPositionsAreMuddled) {
    for (std::size_t second = 0; second < 36; ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            const Cell one{{coordinates[first % 6], coordinates[first / 6]}, State::alive};
            const Cell other{{coordinates[second % 6], coordinates[second / 6]}, State::alive};
            const std::string wrong = first_mistake({one, other});

            ASSERT_TRUE(wrong.empty()) << wrong;
        }
    }
}

Call random_call(std::mt19937& random) {
    const Position position{coordinates[random() % 4], coordinates[random() % 4]};
    const Cell cell{position, random() % 2 == 0 ? State::dead : State::alive};
    return random() % 5 == 0 ? Call() : cell;
}

TEST(Acceptance, LongerListsOfCallsKeepTheContract) {
    std::mt19937 random(1970);
    for (std::size_t length = 5; length <= 30; ++length) {
        for (std::size_t round = 0; round < 200 / length; ++round) {
            Calls calls(length);
            std::generate(calls.begin(), calls.end(), [&] { return random_call(random); });
            if (round % 2 == 0) {
                calls.back() = std::nullopt;
            }
            const std::string wrong = first_mistake(calls);

            ASSERT_TRUE(wrong.empty()) << wrong;
        }
    }
}

}  // namespace
}  // namespace life
