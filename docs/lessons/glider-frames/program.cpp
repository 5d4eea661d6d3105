#include <iostream>

#include "life/block_style.hpp"
#include "life/board.hpp"
#include "life/display.hpp"
#include "life/list_store.hpp"
#include "life/streams.hpp"

int main() {
    using namespace life;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<ListStore>());
    for (const Position position : std::vector<Position>{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
        board.place({{position, State::alive}});
    }
    StreamScreen screen(std::cout);
    const BlockStyle blocks;
    Display display(screen, blocks);

    const Area window = Area::of({4, 4});
    for (int frame = 1; frame <= 4; ++frame) {
        display.show("Frame " + std::to_string(frame) + ":", window, board.cells_in(window));
        board.advance(1, always);
    }
}
