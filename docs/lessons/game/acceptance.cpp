#include <utility>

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

using Positions = std::vector<Position>;

/// The live cells of each generation in turn.
using Story = std::vector<Positions>;

/// It follows a story, whatever is placed in it, and notes its commands among the lines of the screen.
class StoryUniverse : public Universe {
public:
    StoryUniverse(Story story, Lines& lines) : story_(std::move(story)), lines_(lines) {}

    void place(const std::vector<Cell>& cells) override {
        lines_.push_back("place " + testing::PrintToString(cells));
    }

    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override {
        // The sleep and the advance may come in either order, so the advance is always noted first.
        const bool has_slept = !lines_.empty() && lines_.back().ends_with(" ms");
        lines_.insert(lines_.end() - (has_slept ? 1 : 0), "advance " + std::to_string(generations));
        const std::uint64_t finished = keep_going() ? generations : 0;
        generation_ += static_cast<std::size_t>(finished);
        return finished;
    }

    std::uint64_t population() const override { return live().size(); }

    Area bounds() const override {
        Area area;
        for (const Position position : live()) {
            area = area.including(position);
        }
        return area;
    }

    Positions cells_in(const Area& window) const override {
        Positions inside = live();
        std::erase_if(inside, [&](Position position) { return !window.contains(position); });
        return inside;
    }

private:
    Positions live() const { return generation_ < story_.size() ? story_[generation_] : Positions{}; }

    Story story_;
    Lines& lines_;
    std::size_t generation_ = 0;
};

struct StoryWorld : World {
    std::unique_ptr<Universe> create(const Shape& shape) override {
        shapes.push_back(shape);
        return std::make_unique<StoryUniverse>(story, lines);
    }

    Story story;
};

/// The answers that come before N, and what they mean.
struct Opening {
    Lines answers;
    Shape shape;
    std::vector<Cell> cells;
};

const std::vector<Opening> openings{
    {{"dead", "1x1", ""}, {EdgeKind::dead, {1, 1}}, {}},
    {{"wrapped", "3x2", "2 1", "0 0", ""},
     {EdgeKind::wrap, {3, 2}},
     {{{2, 1}, State::alive}, {{0, 0}, State::alive}}},
    {{"infinite", "-4 9", ""}, {}, {{{-4, 9}, State::alive}}},
};

/// What happens in the last of some games, which one Game plays with the same answers.
Lines what_happens(const Opening& opening, const Story& story, int games = 1) {
    StoryWorld world;
    world.story = story;
    world.answers = opening.answers;
    world.answers.push_back(std::to_string(story.size() - 1));
    InputReader reader(world);
    const PlainStyle plain;
    Display display(world, plain);
    Game game(world, display, reader, world, milliseconds(1500));
    for (int played = 0; played < games; ++played) {
        world.questions = 0;
        world.lines.clear();
        world.shapes.clear();
        game.play();
    }
    if (world.shapes != std::vector{opening.shape}) {
        world.lines.emplace_back("it did not create just one universe, of the player's shape");
    }
    return world.lines;
}

Lines by_the_contract(const Opening& opening, const Story& story) {
    World world;
    const PlainStyle plain;
    world.lines.push_back("place " + testing::PrintToString(opening.cells));
    for (std::size_t generation = 0; generation < story.size(); ++generation) {
        if (generation > 0) {
            world.lines.insert(world.lines.end(), {"advance 1", "1500 ms"});
        }
        std::string title = "Generation " + std::to_string(generation);
        Area window = opening.shape.is_finite() ? Area::of(opening.shape.size) : Area{};
        if (!opening.shape.is_finite() && !story[generation].empty()) {
            window = {story[generation].front(), story[generation].back()};
            title += ", from " + to_string(window.top_left);
        }
        Display(world, plain).show(title + ":", window, story[generation]);
    }
    return world.lines;
}

/// Every story of up to three generations, shortest first, and then a longer one. The first and the last cell
/// of a generation are the corners of its bounds.
std::vector<Story> stories() {
    const Story choices{{}, {{0, 0}}, {{1, 0}, {2, 1}}, {{-3, 5'000'000'000}}};
    std::vector<Story> all{{}};
    for (std::size_t index = 0; all[index].size() < 3; ++index) {
        for (const Positions& live : choices) {
            all.push_back(all[index]);
            all.back().push_back(live);
        }
    }
    all.erase(all.begin());
    all.emplace_back(12, choices[1]);
    return all;
}

std::string text_of(const Opening& opening, const Story& story) {
    return "for the answers " + testing::PrintToString(opening.answers) +
           " and N = " + std::to_string(story.size() - 1) + ",\nin a universe whose generations are " +
           testing::PrintToString(story);
}

TEST(Acceptance, EveryShortGameKeepsTheContract) {
    for (const Story& story : stories()) {
        for (const Opening& opening : openings) {
            ASSERT_EQ(what_happens(opening, story), by_the_contract(opening, story))
                << text_of(opening, story);
        }
    }
}

TEST(Acceptance, ASecondGameStartsAfresh) {
    const Story story{{{0, 0}}, {}};
    for (const Opening& opening : openings) {
        ASSERT_EQ(what_happens(opening, story, 2), by_the_contract(opening, story))
            << text_of(opening, story);
    }
}

}  // namespace
}  // namespace life
