#pragma once

#include <cstdint>

#include "engines/int128.hpp"
#include "life/error.hpp"

namespace life {

/// Throws Error if that is too many.
void check_can_list(Int128 cells);

[[noreturn]] void throw_coordinate_overflow();
struct OutOfMemory : Error {
    using Error::Error;
};
[[noreturn]] void throw_out_of_memory(std::uint64_t memory_mib);

}  // namespace life
