#include <iostream>
#include <memory>
#include <string>

#include "life/board.hpp"
#include "life/display.hpp"
#include "life/list_store.hpp"
#include "life/streams.hpp"

int main() {
    using namespace life;
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<ListStore>());
    for (const Position position : {Position{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
        board.place({{position, State::alive}});
    }
    StreamScreen screen(std::cout);
    const PlainStyle plain;
    Display display(screen, plain);
    const Area window = Area::of({12, 6});
    // An unfinished store may grow without end, so the board gets only so much work.
    int work_left = 2000;
    const KeepGoing keep_going = [&work_left] { return --work_left > 0; };

    for (int generation = 0; generation <= 12; generation += 4) {
        display.show("A glider in your store, generation " + std::to_string(generation), window,
                     board.cells_in(window));
        if (board.advance(4, keep_going) < 4) {
            std::cout << "Stopped: the store keeps growing. Is it finished?\n";
            break;
        }
    }
}
