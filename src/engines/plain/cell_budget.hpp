#pragma once

#include <cstdint>

namespace life {

/// How many cells an engine may hold.
struct CellBudget {
    std::uint64_t memory_mib;
    /// What a cell costs that engine, with its share of whatever a step makes.
    std::uint64_t bytes_per_cell;

    bool has_room_for(std::uint64_t cells) const {
        return cells == 0 || (cells - 1) / ((1 << 20) / bytes_per_cell) < memory_mib;
    }

    /// Throws Error if that many would not fit.
    void check_room_for(std::uint64_t cells) const;
};

}  // namespace life
