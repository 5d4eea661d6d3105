#pragma once

#include <cstdint>

#include "engines/wide.hpp"
#include "life/error.hpp"

namespace life {

/// Throws Error if that is too many.
void check_can_list(Wide cells);

/// Throws the Error for a pattern that has reached the end of the coordinates.
[[noreturn]] void refuse_to_leave_the_plane();
/// The Error for a pattern that needs more than the engine's memory.
struct OutOfRoom : Error {
    using Error::Error;
};
[[noreturn]] void refuse_to_outgrow(std::uint64_t memory_mib);

}  // namespace life
