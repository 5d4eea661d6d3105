#include "engines/limits.hpp"

#include "text/formatted.hpp"

namespace life {

void check_can_list(Int128 cells) {
    constexpr std::uint64_t most = 100'000'000;
    if (cells > most) {
        throw Error(
            formatted("over {} live cells are too many to list: use the format mc, stats or png", most));
    }
}

void throw_coordinate_overflow() {
    throw Error("the pattern has reached the end of the 64-bit coordinate range");
}

void throw_out_of_memory(std::uint64_t memory_mib) {
    throw OutOfMemory(formatted(
        "the pattern has outgrown the {} MiB that this engine may use: raise --memory", memory_mib));
}

}  // namespace life
