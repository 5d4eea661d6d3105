#include <iostream>

#include "life/core.hpp"

using namespace life;

int main() {
    // A Board is given its rule, its edges and its storage. Then we place three Cells in a row.
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<HashStore>());
    board.place({Cell{{0, 1}, State::alive}, Cell{{1, 1}, State::alive}, Cell{{2, 1}, State::alive}});

    // A Display is given a screen and a style. A test would give it a mock screen.
    StreamScreen screen(std::cout);
    const PlainStyle style;
    Display display(screen, style);

    // An InputReader is given a source of answers. A test would give it a stub.
    StreamInput keyboard(std::cin, std::cerr);
    InputReader reader(keyboard);

    const Area window = Area::of({3, 3});
    const std::uint64_t last = reader.ask_generations().value_or(0);
    for (std::uint64_t generation = 0; generation <= last; ++generation) {
        display.show("Generation " + std::to_string(generation), window, board.cells_in(window));
        board.advance(1, always);
    }
}
