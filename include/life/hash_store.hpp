#pragma once

#include <unordered_map>

#include "life/cell_store.hpp"

namespace life {

/// Spreads positions over a hash table, even when they lie along a row, a column or a diagonal.
struct PositionHash {
    std::size_t operator()(Position position) const noexcept;
};

/// Keeps its cells in a hash map. A look-up is O(1) on average, so a generation is O(N).
class HashStore : public CellStore {
public:
    void put(const Cell& cell) override;
    std::optional<Cell> find(Position position) const override;
    void remove_dead() override;
    std::vector<Cell> cells() const override;
    std::size_t size() const override;

private:
    std::unordered_map<Position, Cell, PositionHash> cells_;
};

}  // namespace life
