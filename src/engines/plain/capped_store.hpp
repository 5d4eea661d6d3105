#pragma once

#include <memory>

#include "engines/plain/cell_budget.hpp"
#include "life/cell_store.hpp"

namespace life {

/// A decorator that keeps any store within a memory limit.
class CappedStore : public CellStore {
public:
    CappedStore(std::unique_ptr<CellStore> store, CellBudget budget)
        : store_(std::move(store)), budget_(budget) {}

    /// Throws Error if the cell is new and there is no room for it.
    void put(const Cell& cell) override {
        if (!budget_.has_room_for(size() + 1) && !find(cell.position)) {
            budget_.check_room_for(size() + 1);
        }
        store_->put(cell);
    }
    std::optional<Cell> find(Position position) const override { return store_->find(position); }
    void remove_dead() override { store_->remove_dead(); }
    std::vector<Cell> cells() const override { return store_->cells(); }
    std::size_t size() const override { return store_->size(); }

private:
    std::unique_ptr<CellStore> store_;
    CellBudget budget_;
};

}  // namespace life
