#include "life/votes.hpp"

#include <set>

namespace life {

Votes count_votes(const Cells& live) {
    return {};  // Write a failing test first.
}

Cells next_generation(const Cells& live) {
    return {};
}

}  // namespace life
