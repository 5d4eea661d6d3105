#include "engines/limits.hpp"

#include "text/formatted.hpp"

namespace life {

void check_can_list(Wide cells) {
    constexpr std::uint64_t most = 100'000'000;
    if (cells > most) {
        throw Error(
            formatted("over {} live cells are too many to list: use the format mc, stats or png", most));
    }
}

void refuse_to_leave_the_plane() {
    throw Error("the pattern has reached the end of the 64-bit coordinate range");
}

void refuse_to_outgrow(std::uint64_t memory_mib) {
    throw OutOfRoom(formatted("the pattern has outgrown the {} MiB that this engine may use: raise --memory",
                              memory_mib));
}

}  // namespace life
