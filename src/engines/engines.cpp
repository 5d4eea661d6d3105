#include "life/engines.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "engines/array_engine.hpp"
#include "engines/capped_store.hpp"
#include "engines/catalogue.hpp"
#include "engines/counter_engine.hpp"
#include "engines/watched_board.hpp"
#include "life/board.hpp"
#include "life/error.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

using Maker = std::unique_ptr<Universe> (*)(const Rule&, const Shape&, CellBudget, Witness);

template <class Store>
std::unique_ptr<Universe> make_board(const Rule& rule, const Shape& shape, CellBudget budget,
                                     Witness witness) {
    auto store = std::make_unique<CappedStore>(std::make_unique<Store>(), budget);
    if (witness) {
        return make_watched_board(rule, shape, std::move(store), std::move(witness));
    }
    return std::make_unique<Board>(std::make_unique<RuleTable>(rule), make_edges(shape), std::move(store));
}

template <class Engine>
std::unique_ptr<Universe> make_array(const Rule& rule, const Shape& shape, CellBudget /*budget*/,
                                     Witness witness) {
    return std::make_unique<Engine>(rule, shape, std::move(witness));
}

std::unique_ptr<Universe> make_counter(const Rule& rule, const Shape& shape, CellBudget budget,
                                       Witness witness) {
    return std::make_unique<CounterEngine>(rule, shape, budget, std::move(witness));
}

bool has_b0(const Rule& rule) {
    return rule.next_state(State::dead, 0) == State::alive;
}

std::uint64_t positions_on(Size size) {
    std::uint64_t product = 0;
    return __builtin_mul_overflow(size.width, size.height, &product) ? UINT64_MAX : product;
}

struct Rung {
    std::string_view name;
    Maker make;
    std::uint64_t bytes_per_cell;
    bool is_array = false;
    bool runs_b0 = true;

    bool can_run(const Rule& rule, const Shape& shape) const {
        return (shape.is_finite() || !is_array) && (runs_b0 || !has_b0(rule));
    }
};

const std::array<Rung, 6> ladder{{
    {"list", make_board<ListStore>, 128},
    {"hash", make_board<HashStore>, 128},
    {"counter", make_counter, 128, false, false},
    {"copy", make_array<CopyEngine>, 2, true},
    {"markers", make_array<MarkersEngine>, 1, true},
    {"twobit", make_array<TwoBitEngine>, 1, true},
}};

const Rung& rung_named(const std::string& name) {
    const auto* found = std::ranges::find(ladder, name, &Rung::name);
    if (found == ladder.end()) {
        throw Error(
            fmt::format("there is no engine '{}': choose from {}", name, fmt::join(engine_names(), ", ")));
    }
    return *found;
}

void check_can_run(const Rung& rung, const Rule& rule, const Shape& shape) {
    if (has_b0(rule) && !shape.is_finite()) {
        throw Error("a B0 rule would fill an infinite board in one generation: give the board a size");
    }
    if (shape.edges == EdgeKind::wrap && Area::of(shape.size).is_empty()) {
        throw Error("a wrapped board must be at least 1x1");
    }
    if (!rung.can_run(rule, shape)) {
        std::vector<std::string_view> able;
        for (const Rung& other : ladder) {
            if (other.can_run(rule, shape)) {
                able.push_back(other.name);
            }
        }
        throw Error(fmt::format("the {} engine cannot run {}. These can: {}", rung.name,
                                has_b0(rule) ? "a B0 rule" : "an infinite board", fmt::join(able, ", ")));
    }
}

}  // namespace

std::vector<std::string> engine_names() {
    std::vector<std::string> names{"auto"};
    for (const Rung& rung : ladder) {
        names.emplace_back(rung.name);
    }
    return names;
}

std::string fastest_engine(std::uint64_t memory_mib, const Rule& rule, const Shape& shape,
                           std::uint64_t expected_cells) {
    // `life compare` shows that an array visits about this many positions while the counter handles one live
    // cell.
    constexpr std::uint64_t positions_per_live_cell = 64;
    const std::uint64_t positions = positions_on(shape.size);
    const auto fits = [&](const std::string& name) {
        return CellBudget{memory_mib, rung_named(name).bytes_per_cell}.has_room_for(positions);
    };
    const bool is_dense = positions / positions_per_live_cell <= expected_cells;
    if (!shape.is_finite() || !(has_b0(rule) || (is_dense && fits("twobit")))) {
        return "counter";
    }
    return fits("copy") ? "copy" : "twobit";
}

std::unique_ptr<Universe> make_watched_universe(const EngineChoice& engine, const Rule& rule,
                                                const Shape& shape, Witness witness,
                                                std::uint64_t expected_cells) {
    const Rung& rung = rung_named(
        engine.name == "auto" ? fastest_engine(engine.memory_mib, rule, shape, expected_cells) : engine.name);
    check_can_run(rung, rule, shape);
    const CellBudget budget{engine.memory_mib, rung.bytes_per_cell};
    budget.check_room_for(rung.is_array || has_b0(rule) ? positions_on(shape.size) : expected_cells);
    return rung.make(rule, shape, budget, std::move(witness));
}

std::unique_ptr<Universe> make_universe(const EngineChoice& engine, const Rule& rule, const Shape& shape,
                                        std::uint64_t expected_cells) {
    return make_watched_universe(engine, rule, shape, nullptr, expected_cells);
}

}  // namespace life
