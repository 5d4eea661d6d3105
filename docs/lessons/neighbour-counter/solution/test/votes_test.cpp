#include "life/votes.hpp"

#include <gmock/gmock.h>

namespace life {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAreArray;

/// The votes for a position, which are 0 if it is not listed.
int votes_at(const Votes& votes, Position position) {
    return votes.contains(position) ? votes.at(position) : 0;
}

void expect_next(const Cells& live, const Cells& expected) {
    EXPECT_THAT(next_generation(live), UnorderedElementsAreArray(expected));
}

TEST(Votes, ACellVotesForItsNeighboursAndNotForItself) {
    const Position voter{5, 5};

    const Votes votes = count_votes({voter});

    for (const Position& neighbour : voter.neighbours()) {
        EXPECT_EQ(votes_at(votes, neighbour), 1) << "at " << neighbour;
    }
    EXPECT_EQ(votes_at(votes, voter), 0);
}

TEST(Votes, AddUp) {
    EXPECT_EQ(votes_at(count_votes({{0, 0}, {2, 0}}), {1, 0}), 2);
}

TEST(Votes, ACellListedTwiceVotesOnce) {
    EXPECT_EQ(votes_at(count_votes({{0, 0}, {2, 0}, {0, 0}}), {1, 0}), 2);
}

TEST(NextGeneration, ThreeVotesElectALiveCellOrADeadOne) {
    const Cells block{{1, 1}, {2, 1}, {1, 2}, {2, 2}};

    expect_next(block, block);
    expect_next({{1, 1}, {3, 1}, {2, 3}}, {{2, 2}});
}

TEST(NextGeneration, FourVotesAreTooMany) {
    expect_next({{1, 1}, {3, 1}, {1, 3}, {3, 3}}, {});
}

TEST(NextGeneration, TwoVotesElectOnlyALiveCell) {
    expect_next({{1, 2}, {2, 2}, {3, 2}}, {{2, 1}, {2, 2}, {2, 3}});
}

TEST(NextGeneration, ACellWithNoVotesDies) {
    EXPECT_THAT(next_generation({{5, 5}}), IsEmpty());
}

TEST(NextGeneration, TheBoardGoesOnBelowZero) {
    expect_next({{0, 0}, {1, 0}, {2, 0}}, {{1, -1}, {1, 0}, {1, 1}});
}

TEST(NextGeneration, DistanceCostsNothing) {
    const std::int64_t far = 1'000'000'000'000;

    expect_next({{1, 2}, {2, 2}, {3, 2}, {far - 1, far}, {far, far}, {far + 1, far}},
                {{2, 1}, {2, 2}, {2, 3}, {far, far - 1}, {far, far}, {far, far + 1}});
}

}  // namespace
}  // namespace life
