#include "life/game.hpp"

#include <gmock/gmock.h>

namespace life {
namespace {

using namespace std::chrono_literals;
using testing::_;
using testing::NiceMock;
using testing::Return;

using Lines = std::vector<std::string>;
using Positions = std::vector<Position>;

/// Gives its answers in turn, and then the end of input.
struct ScriptedInput : InputSource {
    std::optional<std::string> ask(const std::string& /*question*/) override {
        ++questions;
        if (questions > answers.size()) {
            return std::nullopt;
        }
        return answers[questions - 1];
    }
    void reject(const std::string& reason) override { ADD_FAILURE() << "An answer was rejected: " << reason; }

    Lines answers;
    std::size_t questions = 0;
};

struct RecordingScreen : Screen {
    void write_line(const std::string& line) override { lines.push_back(line); }
    void flush() override {}

    Lines lines;
};

class MockClock : public Clock {
public:
    MOCK_METHOD(std::chrono::milliseconds, now, (), (const, override));
    MOCK_METHOD(void, sleep, (std::chrono::milliseconds duration), (override));
};

class MockUniverseFactory : public UniverseFactory {
public:
    MOCK_METHOD(std::unique_ptr<Universe>, create, (const Shape& shape), (override));
};

class MockUniverse : public Universe {
public:
    MOCK_METHOD(void, place, (const std::vector<Cell>& cells), (override));
    MOCK_METHOD(std::uint64_t, advance, (std::uint64_t generations, const KeepGoing& keep_going), (override));
    MOCK_METHOD(std::uint64_t, population, (), (const, override));
    MOCK_METHOD(Area, bounds, (), (const, override));
    MOCK_METHOD(std::vector<Position>, cells_in, (const Area& window), (const, override));
};

class GameTest : public testing::Test {
protected:
    void play(const Lines& answers) {
        input.answers = answers;
        InputReader reader(input);
        const PlainStyle plain;
        Display display(screen, plain);
        Game(universes, display, reader, clock, 250ms).play();
    }

    ScriptedInput input;
    RecordingScreen screen;
    NiceMock<MockClock> clock;
    NiceMock<MockUniverseFactory> universes;
    std::unique_ptr<MockUniverse> owned = std::make_unique<NiceMock<MockUniverse>>();
    MockUniverse& universe = *owned;  // Do not use it after play(), which destroys it.

    GameTest() {
        ON_CALL(universes, create(_)).WillByDefault([this] { return std::move(owned); });
    }
};

TEST_F(GameTest, ShowsAFiniteBoardWhole) {
    EXPECT_CALL(universes, create(Shape{EdgeKind::dead, {3, 1}}));
    ON_CALL(universe, cells_in(Area::of({3, 1}))).WillByDefault(Return(Positions{{1, 0}}));

    play({"dead", "3x1", "1 0", "", "0"});

    const Lines expected{"Generation 0:", ".O.", ""};
    EXPECT_EQ(screen.lines, expected);
}

TEST_F(GameTest, PlacesTheCellsBeforeItShowsAnything) {
    const std::vector<Cell> typed{{{0, 0}, State::alive}, {{2, 0}, State::alive}};
    EXPECT_CALL(universe, place(typed)).WillOnce([this] { EXPECT_EQ(screen.lines, Lines{}); });

    play({"dead", "3x1", "0 0  2 0", "", "0"});
}

TEST_F(GameTest, AdvancesByOneBetweenGenerations) {
    std::int64_t x = 0;
    ON_CALL(universe, cells_in(_)).WillByDefault([&] { return Positions{{x, 0}}; });
    EXPECT_CALL(universe, advance(1, _)).Times(2).WillRepeatedly([&] {
        ++x;
        return 1;
    });

    play({"dead", "3x1", "0 0", "", "2"});

    const Lines expected{"Generation 0:", "O..", "", "Generation 1:", ".O.", "", "Generation 2:", "..O", ""};
    EXPECT_EQ(screen.lines, expected);
}

TEST_F(GameTest, PausesBetweenGenerationsAndNotAtEitherEnd) {
    EXPECT_CALL(clock, sleep(250ms)).Times(2).WillRepeatedly([this] {
        screen.lines.emplace_back("(pause)");
    });

    play({"dead", "1x1", "", "2"});

    const Lines expected{"Generation 0:", ".", "", "(pause)",  //
                         "Generation 1:", ".", "", "(pause)",  //
                         "Generation 2:", ".", ""};
    EXPECT_EQ(screen.lines, expected);
}

TEST_F(GameTest, FollowsTheLiveCellsOfAnInfiniteBoard) {
    std::int64_t x = 4;
    ON_CALL(universe, bounds()).WillByDefault([&] { return Area{{x, -2}, {x + 1, -2}}; });
    ON_CALL(universe, cells_in(_)).WillByDefault([&] { return Positions{{x, -2}, {x + 1, -2}}; });
    EXPECT_CALL(universe, advance(1, _)).WillOnce([&] {
        ++x;
        return 1;
    });

    play({"infinite", "4 -2  5 -2", "", "1"});

    const Lines expected{"Generation 0, from (4, -2):", "OO", "", "Generation 1, from (5, -2):", "OO", ""};
    EXPECT_EQ(screen.lines, expected);
}

TEST_F(GameTest, GivesNoPlaceForAnInfiniteBoardWithNoLife) {
    ON_CALL(universe, bounds()).WillByDefault(Return(Area{}));

    play({"infinite", "", "0"});

    const Lines expected{"Generation 0:", "(empty)", ""};
    EXPECT_EQ(screen.lines, expected);
}

TEST_F(GameTest, StopsIfInputEndsBeforeTheShape) {
    play({});

    EXPECT_EQ(screen.lines, Lines{});
    EXPECT_EQ(input.questions, 1U);
}

TEST_F(GameTest, StopsIfInputEndsAmongTheCells) {
    play({"infinite", "0 0"});

    EXPECT_EQ(screen.lines, Lines{});
    EXPECT_EQ(input.questions, 3U);
}

TEST_F(GameTest, StopsIfInputEndsBeforeTheNumber) {
    play({"infinite", "0 0", ""});

    EXPECT_EQ(screen.lines, Lines{});
    EXPECT_EQ(input.questions, 4U);
}

}  // namespace
}  // namespace life
