#pragma once

#include <cstddef>

namespace life::kata {

struct Tally {
    std::size_t good = 0;
    std::size_t total = 0;

    bool operator==(const Tally&) const = default;
    bool is_full() const { return total > 0 && good == total; }
};

}  // namespace life::kata
