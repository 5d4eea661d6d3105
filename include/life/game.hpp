#pragma once

#include "life/clock.hpp"
#include "life/display.hpp"
#include "life/input_reader.hpp"
#include "life/universe.hpp"

namespace life {

/// Life by question and answer. It borrows its collaborators, which must outlive it.
class Game {
public:
    Game(UniverseFactory& universes, Display& display, InputReader& reader, Clock& clock,
         std::chrono::milliseconds pause);

    /// Asks for a board, its live cells and a number N, and shows generations 0 to N with a pause between.
    /// A finite board is shown whole, an infinite one as far as its live cells. Stops if input ends.
    void play();

private:
    UniverseFactory& universes_;
    Display& display_;
    InputReader& reader_;
    Clock& clock_;
    std::chrono::milliseconds pause_;
};

}  // namespace life
