#include <iostream>

#include "life/board.hpp"
#include "life/hash_store.hpp"
#include "life/run_length.hpp"

namespace {

using namespace life;

constexpr Size board_size{35, 13};

void draw(const LiveCells& cells) {
    for (std::int64_t y = 0; y < board_size.height; ++y) {
        for (std::int64_t x = 0; x < board_size.width; ++x) {
            std::cout << (cells.contains({x, y}) ? 'O' : '.');
        }
        std::cout << '\n';
    }
}

LiveCells after(std::uint64_t generations, const LiveCells& cells) {
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<DeadEdges>(board_size), std::make_unique<HashStore>());
    for (const Position position : cells) {
        board.place({{position, State::alive}});
    }
    board.advance(generations, always);
    const std::vector<Position> live = board.cells_in(Area::of(board_size));
    return {live.begin(), live.end()};
}

void show(const std::string& title, const std::string& text) {
    std::cout << '\n' << title << '\n' << text << '\n';
    draw(from_rle(text));
}

}  // namespace

int main() {
    const std::string message =
        "4$10bo3b3ob3ob3o$10bo4bo2bo3bo$10bo4bo2b2o2b2o$\n10bo4bo2bo3bo$10b3ob3obo3b3o!";
    const std::string row = "6$12b10o!";
    try {
        show("A message, for your reader to decode:", message);
        show("Ten cells in a row:", row);
        show("Seven generations on, saved by your writer and loaded again:", to_rle(after(7, from_rle(row))));
        show("And a text with a typing mistake:", "3o$\n2bp!");
    } catch (const Error& error) {
        std::cout << "Error: " << error.what() << '\n';
    }
}
