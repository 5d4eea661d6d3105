#include "engines/catalogue.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "engines/packed/packed_board.hpp"
#include "engines/plain/array_engine.hpp"
#include "engines/plain/capped_store.hpp"
#include "engines/plain/counter_engine.hpp"
#include "engines/plain/watched_board.hpp"
#include "engines/planes/adaptive_plane.hpp"
#include "engines/planes/cropped_plane.hpp"
#include "life/board.hpp"
#include "life/error.hpp"
#include "life/list_store.hpp"
#include "text/formatted.hpp"

namespace life {
namespace {

bool has_b0(const Rule& rule) {
    return rule.next_state(State::dead, 0) == State::alive;
}

std::uint64_t positions_on(Size size) {
    std::uint64_t product = 0;
    return __builtin_mul_overflow(size.width, size.height, &product) ? UINT64_MAX : product;
}

/// All that an engine is made from.
struct Order {
    const EngineChoice& choice;
    const Rule& rule;
    const Shape& shape;
    const Load& load;
    CellBudget budget;
    Witness witness{};

    bool fits_as_bits() const { return PackedBoard::bytes_for(shape.size) <= Wide{choice.memory_mib} << 20; }

    /// One array of bits, unless the board is so large and empty that tiles round its cells are quicker.
    bool suits_bits() const {
        return shape.is_finite() &&
               (has_b0(rule) || (fits_as_bits() && positions_on(shape.size) / 4096 <=
                                                       std::max<std::uint64_t>(load.cells, 1024)));
    }
};

template <class Store>
std::unique_ptr<Universe> make_board(const Order& order) {
    auto store = std::make_unique<CappedStore>(std::make_unique<Store>(), order.budget);
    if (order.witness) {
        return make_watched_board(order.rule, order.shape, std::move(store), order.witness);
    }
    return std::make_unique<Board>(std::make_unique<RuleTable>(order.rule), make_edges(order.shape),
                                   std::move(store));
}

template <class Engine>
std::unique_ptr<Universe> make_array(const Order& order) {
    return std::make_unique<Engine>(order.rule, order.shape, order.witness);
}

std::unique_ptr<Universe> make_counter(const Order& order) {
    return std::make_unique<CounterEngine>(order.rule, order.shape, order.budget, order.witness);
}

std::unique_ptr<Universe> within(const Shape& shape, std::unique_ptr<FastUniverse> plane) {
    return shape.is_finite() ? std::make_unique<CroppedPlane>(std::move(plane), shape) : std::move(plane);
}

std::unique_ptr<Universe> make_packed(const Order& order) {
    if (order.suits_bits()) {
        return std::make_unique<PackedBoard>(order.rule, order.shape, order.choice.threads);
    }
    return within(order.shape,
                  std::make_unique<PackedPlane>(order.rule, order.choice.memory_mib, order.choice.threads));
}

std::unique_ptr<Universe> make_hash_life(const Order& order) {
    return within(order.shape, std::make_unique<HashLife>(order.rule, order.choice.memory_mib));
}

std::unique_ptr<Universe> make_auto(const Order& order) {
    return order.suits_bits()
               ? make_packed(order)
               : within(order.shape, std::make_unique<AdaptivePlane>(order.rule, order.choice));
}

/// What an engine spends its memory on. One that holds every position cannot run an infinite board.
enum class Holds { cells, positions, tiles, tree };

struct Rung {
    std::string_view name;
    std::unique_ptr<Universe> (*make)(const Order&);
    Holds holds;
    /// Or per position. The fast engines count their own memory, and give 1.
    std::uint64_t bytes_per_cell;
    bool runs_b0 = true;

    bool can_run(const Rule& rule, const Shape& shape) const {
        return (shape.is_finite() || holds != Holds::positions) && (runs_b0 || !has_b0(rule));
    }
};

const auto ladder = std::to_array<Rung>({
    {"auto", make_auto, Holds::tree, 1},
    {"list", make_board<ListStore>, Holds::cells, 128},
    {"hash", make_board<HashStore>, Holds::cells, 128},
    {"counter", make_counter, Holds::cells, 128, false},
    {"copy", make_array<CopyEngine>, Holds::positions, 2},
    {"markers", make_array<MarkersEngine>, Holds::positions, 1},
    {"twobit", make_array<TwoBitEngine>, Holds::positions, 1},
    {"packed", make_packed, Holds::tiles, 1},
    {"hashlife", make_hash_life, Holds::tree, 1, false},
});

const Rung& rung_named(const std::string& name) {
    const auto* found = std::ranges::find(ladder, name, &Rung::name);
    if (found == ladder.end()) {
        throw Error(
            formatted("there is no engine '{}': choose from {}", name, fmt::join(engine_names(), ", ")));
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
            if (other.can_run(rule, shape) && other.name != "auto") {
                able.push_back(other.name);
            }
        }
        throw Error(formatted("the {} engine cannot run {}. These can: {}", rung.name,
                              has_b0(rule) ? "a B0 rule" : "an infinite board", fmt::join(able, ", ")));
    }
}

/// A thin pattern leaves most of each tile empty, and so counts as more cells than it has.
std::uint64_t cells_in_tiles(const Load& load) {
    const Size size = load.bounds.is_empty() ? Size{64, 32} : load.bounds.size();
    const Wide tiles = load.cells / static_cast<std::uint64_t>(std::min<std::int64_t>(size.width, 64) *
                                                               std::min<std::int64_t>(size.height, 32));
    return static_cast<std::uint64_t>(
        std::clamp<Wide>(tiles * TileMap::bytes_per_tile, load.cells, UINT64_MAX));
}

void check_room(const Rung& rung, const Order& order) {
    const bool is_fast = rung.holds == Holds::tiles || rung.holds == Holds::tree;
    if (!is_fast) {
        order.budget.check_room_for(rung.holds == Holds::positions || has_b0(order.rule)
                                        ? positions_on(order.shape.size)
                                        : order.load.cells);
    } else if (has_b0(order.rule) && !order.fits_as_bits()) {
        throw Error(formatted("under a B0 rule a {} board needs more than {} MiB: raise --memory",
                              to_string(order.shape.size), order.choice.memory_mib));
    } else if (!order.suits_bits() && !(order.load.is_tree && rung.holds == Holds::tree)) {
        order.budget.check_room_for(cells_in_tiles(order.load));
    }
}

Order checked_order(const EngineChoice& engine, const Rule& rule, const Shape& shape, const Load& load) {
    const Rung& rung = rung_named(engine.name);
    check_can_run(rung, rule, shape);
    Order order{engine, rule, shape, load, {engine.memory_mib, rung.bytes_per_cell}};
    check_room(rung, order);
    return order;
}

}  // namespace

std::vector<std::string> engine_names() {
    std::vector<std::string> names(ladder.size());
    std::ranges::transform(ladder, names.begin(), &Rung::name);
    return names;
}

void check_engine(const EngineChoice& engine, const Rule& rule, const Shape& shape, const Load& load) {
    checked_order(engine, rule, shape, load);
}

std::unique_ptr<Universe> make_universe_for(const EngineChoice& engine, const Rule& rule, const Shape& shape,
                                            const Load& load) {
    return rung_named(engine.name).make(checked_order(engine, rule, shape, load));
}

std::unique_ptr<Universe> make_watched_universe(const EngineChoice& engine, const Rule& rule,
                                                const Shape& shape, Witness witness) {
    const Load load;
    Order order = checked_order(engine, rule, shape, load);
    order.witness = std::move(witness);
    return rung_named(engine.name).make(order);
}

std::unique_ptr<Universe> make_universe(const EngineChoice& engine, const Rule& rule, const Shape& shape) {
    return make_universe_for(engine, rule, shape, {});
}

}  // namespace life
