#include "life/game.hpp"

namespace life {

Game::Game(UniverseFactory& universes, Display& display, InputReader& reader, Clock& clock,
           std::chrono::milliseconds pause)
    : universes_(universes), display_(display), reader_(reader), clock_(clock), pause_(pause) {}

void Game::play() {
    // Write a failing test first.
}

}  // namespace life
