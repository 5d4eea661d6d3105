#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "contest.hpp"
#include "entry.hpp"
#include "population_scorer.hpp"
#include "text_announcer.hpp"

namespace {

using testing::_;
using testing::Return;

class MockScorer : public Scorer {
public:
    MOCK_METHOD(int, score, (const Cells& cells), (const, override));
};

class MockAnnouncer : public Announcer {
public:
    MOCK_METHOD(void, scored, (const std::string& name, int score), (override));
    MOCK_METHOD(void, too_big, (const std::string& name), (override));
    MOCK_METHOD(void, won, (const std::string& name), (override));
    MOCK_METHOD(void, nobody_won, (), (override));
};

/// Builds an entry that the contest accepts, unless the test says otherwise.
class EntryBuilder {
public:
    EntryBuilder& named(const std::string& name) {
        entry_.name = name;
        return *this;
    }

    EntryBuilder& with_cell_count(int count) {
        entry_.cells.clear();
        for (int x = 0; x < count; ++x) {
            entry_.cells.insert({x, 0});
        }
        return *this;
    }

    Entry build() const { return entry_; }

private:
    Entry entry_{"any", {{0, 0}}};
};

EntryBuilder an_entry() {
    return {};
}

class ContestTest : public testing::Test {
protected:
    testing::NiceMock<MockScorer> scorer;
    testing::NiceMock<MockAnnouncer> announcer;
    Contest contest{scorer, announcer};
};

TEST_F(ContestTest, AnnouncesTheScoreAndThenTheWinner) {
    const Entry entry = an_entry().named("only").build();
    ON_CALL(scorer, score(entry.cells)).WillByDefault(Return(1));

    const testing::InSequence in_order;
    EXPECT_CALL(announcer, scored("only", 1));
    EXPECT_CALL(announcer, won("only"));

    contest.judge({entry});
}

TEST_F(ContestTest, TheFirstEntryWithTheHighestScoreWins) {
    const Entry low = an_entry().with_cell_count(1).build();
    const Entry high = an_entry().named("first").with_cell_count(2).build();
    const Entry as_high = an_entry().named("second").with_cell_count(2).build();
    ON_CALL(scorer, score(low.cells)).WillByDefault(Return(4));
    ON_CALL(scorer, score(high.cells)).WillByDefault(Return(9));

    EXPECT_CALL(announcer, won("first"));

    contest.judge({low, high, as_high, low});
}

TEST_F(ContestTest, AScoreOfZeroCannotWin) {
    ON_CALL(scorer, score(_)).WillByDefault(Return(0));

    EXPECT_CALL(announcer, nobody_won());

    contest.judge({an_entry().build()});
}

TEST_F(ContestTest, SevenCellsAreTooManyAndSixAreNot) {
    const Entry seven = an_entry().named("seven").with_cell_count(7).build();
    const Entry six = an_entry().named("six").with_cell_count(6).build();

    EXPECT_CALL(announcer, too_big("seven"));
    EXPECT_CALL(announcer, scored("six", _));

    contest.judge({seven, six});
}

TEST(PopulationScorer, CountsTheCellsAfterTheGivenGenerations) {
    const Cells diagonal{{0, 0}, {1, 1}, {2, 2}};

    EXPECT_EQ(PopulationScorer(0).score(diagonal), 3);
    EXPECT_EQ(PopulationScorer(1).score(diagonal), 1);
}

TEST(TextAnnouncer, WritesALineForEachAnnouncement) {
    std::ostringstream output;
    TextAnnouncer announcer(output);

    announcer.scored("a", 3);
    announcer.too_big("b");
    announcer.won("a");
    announcer.nobody_won();

    EXPECT_EQ(output.str(), "a scores 3.\nb is too big.\nThe winner is a.\nNobody wins.\n");
}

TEST(ReadEntries, ReadsANameAndRowsFromEachLineThatIsNotBlank) {
    std::istringstream input("pair ..O O\n \nnothing\n");

    const std::vector<Entry> entries = read_entries(input);

    EXPECT_EQ(entries, (std::vector<Entry>{{"pair", {{2, 0}, {0, 1}}}, {"nothing", {}}}));
}

}  // namespace
