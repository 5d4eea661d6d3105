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

// Your tests go here.

}  // namespace
}  // namespace life
