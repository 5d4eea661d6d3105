#include <iostream>
#include <sstream>
#include <thread>
#include <unistd.h>

#include "life/board.hpp"
#include "life/game.hpp"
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

class Boards : public UniverseFactory {
public:
    std::unique_ptr<Universe> create(const Shape& shape) override {
        return std::make_unique<Board>(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                                       make_edges(shape), std::make_unique<ListStore>());
    }
};

}  // namespace

int main() {
    std::istringstream answers("wrapped\n12x7\n1 0  2 1  0 2  1 2  2 2\n\n16\n");
    std::ostringstream questions;
    StreamInput input(answers, questions);
    InputReader reader(input);
    StreamScreen screen(std::cout);
    const PlainStyle plain;
    Display display(screen, plain);
    Boards boards;
    RealClock clock;

    std::cout << "Your loop, with a real universe in place of the mock:\n\n";
    Game(boards, display, reader, clock, milliseconds(isatty(STDOUT_FILENO) != 0 ? 200 : 0)).play();
}
