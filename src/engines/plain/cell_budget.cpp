#include "engines/plain/cell_budget.hpp"

#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life {

void CellBudget::check_room_for(std::uint64_t cells) const {
    if (!has_room_for(cells)) {
        throw Error(formatted(
            "the board needs room for {} cells or more, and this engine holds {} in {} MiB: raise --memory",
            cells, memory_mib * ((1 << 20) / bytes_per_cell), memory_mib));
    }
}

}  // namespace life
