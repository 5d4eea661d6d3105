#include "life/game.hpp"

namespace life {
namespace {

void show_generation(Display& display, std::uint64_t generation, const Universe& universe,
                     const Shape& shape) {
    const Area window = shape.is_finite() ? Area::of(shape.size) : universe.bounds();
    std::string title = "Generation " + std::to_string(generation);
    if (!shape.is_finite() && !window.is_empty()) {
        title += ", from " + to_string(window.top_left);
    }
    display.show(title + ":", window, universe.cells_in(window));
}

}  // namespace

Game::Game(UniverseFactory& universes, Display& display, InputReader& reader, Clock& clock,
           std::chrono::milliseconds pause)
    : universes_(universes), display_(display), reader_(reader), clock_(clock), pause_(pause) {}

void Game::play() {
    const auto shape = reader_.ask_shape();
    const auto cells = shape ? reader_.ask_cells(*shape) : std::nullopt;
    const auto generations = cells ? reader_.ask_generations() : std::nullopt;
    if (!generations) {
        return;
    }
    const std::unique_ptr<Universe> universe = universes_.create(*shape);
    universe->place(*cells);
    show_generation(display_, 0, *universe, *shape);
    for (std::uint64_t generation = 1; generation <= *generations; ++generation) {
        clock_.sleep(pause_);
        universe->advance(1, always);
        show_generation(display_, generation, *universe, *shape);
    }
}

}  // namespace life
