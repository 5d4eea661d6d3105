#pragma once

#include <memory>

#include "life/cell_store.hpp"

namespace life {

/// A decorator that keeps any store within a memory limit.
class CappedStore : public CellStore {
public:
    CappedStore(std::unique_ptr<CellStore> store, std::uint64_t memory_mib);

    /// Throws Error if that many cells would not fit.
    void check_room_for(std::uint64_t cells) const;

    /// Throws Error if the cell is new and there is no room for it.
    void put(const Cell& cell) override;
    std::optional<Cell> find(Position position) const override { return store_->find(position); }
    void remove_dead() override { store_->remove_dead(); }
    std::vector<Cell> cells() const override { return store_->cells(); }
    std::size_t size() const override { return store_->size(); }

private:
    bool has_room_for(std::uint64_t cells) const;

    std::unique_ptr<CellStore> store_;
    std::uint64_t memory_mib_;
};

}  // namespace life
