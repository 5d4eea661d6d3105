#include "life/votes.hpp"

#include <gmock/gmock.h>

namespace life {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAreArray;

/// The votes for a position, which are 0 if it is not listed.
[[maybe_unused]] int votes_at(const Votes& votes, Position position) {
    return votes.contains(position) ? votes.at(position) : 0;
}

// Your tests go here.

}  // namespace
}  // namespace life
