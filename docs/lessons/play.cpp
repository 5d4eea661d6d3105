// The game that `life kata play` builds on a student's own classes.
// The argument "list" picks ListStore, and "blocks" picks BlockStyle.

#include <iostream>
#include <set>
#include <thread>
#include <unistd.h>

#include "life/block_style.hpp"
#include "life/board.hpp"
#include "life/conway.hpp"
#include "life/game.hpp"
#include "life/hash_store.hpp"
#include "life/list_store.hpp"
#include "life/streams.hpp"

namespace {

using namespace life;
using std::chrono::milliseconds;

class RealClock : public Clock {
public:
    milliseconds now() const override {
        return std::chrono::floor<milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
    }
    void sleep(milliseconds duration) override { std::this_thread::sleep_for(duration); }
};

/// Lets a Board use the function from the lesson `rules`.
class ConwayRule : public Rule {
public:
    State next_state(State current, int live_neighbours) const override {
        return life::next_state(current, live_neighbours);
    }
};

template <class Store>
class Boards : public UniverseFactory {
public:
    std::unique_ptr<Universe> create(const Shape& shape) override {
        return std::make_unique<Board>(std::make_unique<ConwayRule>(), make_edges(shape),
                                       std::make_unique<Store>());
    }
};

void play(UniverseFactory&& universes, const Style& style) {
    StreamScreen screen(std::cout);
    Display display(screen, style);
    StreamInput input(std::cin, std::cerr);
    InputReader reader(input);
    RealClock clock;
    Game(universes, display, reader, clock, milliseconds(isatty(STDOUT_FILENO) != 0 ? 200 : 0)).play();
}

}  // namespace

int main(int argc, char** argv) try {
    const std::set<std::string> words(argv + 1, argv + argc);
    const PlainStyle plain;
    const BlockStyle blocks;
    const Style& style = words.contains("blocks") ? static_cast<const Style&>(blocks) : plain;
    if (words.contains("list")) {
        play(Boards<ListStore>(), style);
    } else {
        play(Boards<HashStore>(), style);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
