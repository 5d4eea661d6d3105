#include <gmock/gmock.h>

#include "life/hash_store.hpp"

namespace life {
namespace {

TEST(PositionHash, GivesOneParticularNumber) {
    EXPECT_EQ(PositionHash()({3, 0}), 3U);
}

}  // namespace
}  // namespace life
