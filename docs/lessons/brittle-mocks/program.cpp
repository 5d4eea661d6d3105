#include <iostream>

#include "life/board.hpp"
#include "life/census.hpp"
#include "life/display.hpp"
#include "life/list_store.hpp"
#include "life/streams.hpp"

int main() {
    using namespace life;
    StreamScreen screen(std::cout);
    const PlainStyle plain;
    Display display(screen, plain);
    auto store = std::make_unique<ListStore>();
    Census census(*store, screen);
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::move(store));
    for (const Position position : std::vector<Position>{{4, 3}, {3, 4}, {4, 4}, {5, 4}}) {
        board.place({{position, State::alive}});
    }

    const Area window = Area::of({9, 9});
    for (int generation = 0; generation <= 9; generation += 3) {
        screen.write_line("Generation " + std::to_string(generation));
        census.report({{4, 4}, {4, 1}});
        display.show("", window, board.cells_in(window));
        board.advance(3, always);
    }
}
