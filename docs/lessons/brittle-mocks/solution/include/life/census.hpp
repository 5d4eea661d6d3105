#pragma once

#include <vector>

#include "life/cell_store.hpp"
#include "life/screen.hpp"

namespace life {

/// Reports on the cells in a store. It borrows its store and its screen, which must outlive it.
class Census {
public:
    Census(const CellStore& store, Screen& screen);

    /// Writes the number of live cells, then a line for each watched position in turn, and flushes.
    void report(const std::vector<Position>& watched);

private:
    const CellStore& store_;
    Screen& screen_;
};

}  // namespace life
