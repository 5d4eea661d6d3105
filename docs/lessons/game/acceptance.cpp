#include <gmock/gmock.h>

#include "life/game.hpp"

namespace life {
namespace {

using std::chrono::milliseconds;
using testing::ElementsAre;
using Lines = std::vector<std::string>;

/// Every cell moves one place to the right in each generation.
class DriftingUniverse : public Universe {
public:
    void place(const std::vector<Cell>& cells) override {
        for (const Cell& cell : cells) {
            live_.push_back(cell.position);
        }
    }

    std::uint64_t advance(std::uint64_t generations, const KeepGoing& /*keep_going*/) override {
        for (Position& position : live_) {
            position.x += static_cast<std::int64_t>(generations);
        }
        return generations;
    }

    std::uint64_t population() const override { return live_.size(); }

    Area bounds() const override {
        Area area;
        for (const Position position : live_) {
            area = area.including(position);
        }
        return area;
    }

    std::vector<Position> cells_in(const Area& window) const override {
        std::vector<Position> inside = live_;
        std::erase_if(inside, [&](Position position) { return !window.contains(position); });
        return inside;
    }

private:
    std::vector<Position> live_;
};

/// All that is outside the game. Its pauses are recorded among the lines of its screen.
struct World : InputSource, Screen, Clock, UniverseFactory {
    std::optional<std::string> ask(const std::string& /*question*/) override {
        ++questions;
        if (questions > answers.size()) {
            return std::nullopt;
        }
        return answers[questions - 1];
    }
    void reject(const std::string& reason) override { lines.push_back("rejected: " + reason); }
    void write_line(const std::string& line) override { lines.push_back(line); }
    void flush() override {}
    milliseconds now() const override { return time; }
    void sleep(milliseconds duration) override {
        time += duration;
        lines.push_back(std::to_string(duration.count()) + " ms");
    }
    std::unique_ptr<Universe> create(const Shape& shape) override {
        shapes.push_back(shape);
        return std::make_unique<DriftingUniverse>();
    }

    Lines answers;
    std::size_t questions = 0;
    Lines lines;
    milliseconds time{0};
    std::vector<Shape> shapes;
};

World after_playing(const Lines& answers) {
    World world;
    world.answers = answers;
    InputReader reader(world);
    const PlainStyle plain;
    Display display(world, plain);
    Game(world, display, reader, world, milliseconds(70)).play();
    return world;
}

TEST(Acceptance, OneUniverseOfThePlayersShapeIsCreated) {
    EXPECT_THAT(after_playing({"wrapped", "5x4", "", "2"}).shapes,
                ElementsAre(Shape{EdgeKind::wrap, {5, 4}}));
}

TEST(Acceptance, GenerationZeroIsThePlayersCellsOnTheWholeBoard) {
    EXPECT_THAT(after_playing({"wrapped", "3x2", "1 0  2 1", "", "0"}).lines,
                ElementsAre("Generation 0:", ".O.", "..O", ""));
}

TEST(Acceptance, EachGenerationIsShownWithAPauseBetween) {
    const Lines expected{"Generation 0:", "O...", "", "70 ms",  //
                         "Generation 1:", ".O..", "", "70 ms",  //
                         "Generation 2:", "..O.", ""};

    EXPECT_EQ(after_playing({"dead", "4x1", "0 0", "", "2"}).lines, expected);
}

TEST(Acceptance, TheWindowFollowsLifeOnAnInfiniteBoard) {
    EXPECT_THAT(after_playing({"infinite", "-3 7  -1 7", "", "1"}).lines,
                ElementsAre("Generation 0, from (-3, 7):", "O.O", "", "70 ms",
                            "Generation 1, from (-2, 7):", "O.O", ""));
}

TEST(Acceptance, AnEmptyInfiniteBoardHasNoPlace) {
    EXPECT_THAT(after_playing({"infinite", "", "0"}).lines, ElementsAre("Generation 0:", "(empty)", ""));
}

TEST(Acceptance, TheGameStopsWhereverInputEnds) {
    Lines answers;
    for (const char* next : {"dead", "2x2", "1 1", "", "1"}) {
        const World world = after_playing(answers);

        EXPECT_EQ(world.lines, Lines{});
        EXPECT_EQ(world.questions, answers.size() + 1);
        answers.emplace_back(next);
    }
}

}  // namespace
}  // namespace life
