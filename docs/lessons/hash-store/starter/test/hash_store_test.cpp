#include "life/hash_store.hpp"

#include <memory>
#include <set>

#include <gmock/gmock.h>

#include "life/board.hpp"
#include "life/list_store.hpp"

namespace life {
namespace {

using testing::IsEmpty;
using testing::Optional;
using testing::UnorderedElementsAre;

Cell alive(std::int64_t x, std::int64_t y) {
    return {{x, y}, State::alive};
}

Cell dead(std::int64_t x, std::int64_t y) {
    return {{x, y}, State::dead};
}

/// Passes every call on to another store, and counts the look-ups.
class CountingStore : public CellStore {
public:
    CountingStore(CellStore& inner, int& look_ups) : inner_(inner), look_ups_(look_ups) {}

    std::optional<Cell> find(Position position) const override {
        // The section "Extra: count the look-ups" adds a line here.
        return inner_.find(position);
    }

    void put(const Cell& cell) override { inner_.put(cell); }
    void remove_dead() override { inner_.remove_dead(); }
    std::vector<Cell> cells() const override { return inner_.cells(); }
    std::size_t size() const override { return inner_.size(); }

private:
    CellStore& inner_;
    int& look_ups_;
};

/// How many look-ups a Board makes in one generation of a row of live cells.
int look_ups_for(int live_cells) {
    HashStore store;
    int look_ups = 0;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<CountingStore>(store, look_ups));
    for (int x = 0; x < live_cells; ++x) {
        board.place({alive(x, 0)});
    }
    board.advance(1, always);
    return look_ups;
}

// Your tests go here.

}  // namespace
}  // namespace life
