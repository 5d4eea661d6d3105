#pragma once

#include <vector>

#include "life/cell_store.hpp"

namespace life {

/// Keeps its cells in a list. A look-up walks the list, so it is O(N), and a generation is O(N²).
class ListStore : public CellStore {
public:
    void put(const Cell& cell) override;
    std::optional<Cell> find(Position position) const override;
    void remove_dead() override;
    std::vector<Cell> cells() const override;
    std::size_t size() const override;

private:
    std::vector<Cell> cells_;
};

}  // namespace life
