#include "life/engines.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "engines/capped_store.hpp"
#include "life/board.hpp"
#include "life/error.hpp"
#include "life/hash_store.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

/// Asks the rule its 18 questions.
std::unique_ptr<Rule> copy_of(const Rule& rule) {
    std::set<int> births;
    std::set<int> survivals;
    for (int count = 0; count <= 8; ++count) {
        if (rule.next_state(State::dead, count) == State::alive) {
            births.insert(count);
        }
        if (rule.next_state(State::alive, count) == State::alive) {
            survivals.insert(count);
        }
    }
    return std::make_unique<BirthSurvivalRule>(births, survivals);
}

std::unique_ptr<CellStore> store_for(const std::string& engine) {
    if (engine == "list") {
        return std::make_unique<ListStore>();
    }
    if (engine == "hash" || engine == "auto") {
        return std::make_unique<HashStore>();
    }
    throw Error(
        fmt::format("there is no engine '{}': choose from {}", engine, fmt::join(engine_names(), ", ")));
}

std::uint64_t positions_on(Size size) {
    std::uint64_t product = 0;
    return __builtin_mul_overflow(size.width, size.height, &product) ? UINT64_MAX : product;
}

}  // namespace

std::vector<std::string> engine_names() {
    return {"auto", "list", "hash"};
}

std::unique_ptr<Universe> make_universe(const EngineChoice& engine, const Rule& rule, const Shape& shape,
                                        std::uint64_t expected_cells) {
    auto store = std::make_unique<CappedStore>(store_for(engine.name), engine.memory_mib);
    const bool stores_every_position = shape.is_finite() && rule.next_state(State::dead, 0) == State::alive;
    store->check_room_for(stores_every_position ? positions_on(shape.size) : expected_cells);
    return std::make_unique<Board>(copy_of(rule), make_edges(shape), std::move(store));
}

}  // namespace life
