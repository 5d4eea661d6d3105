#include <iostream>

#include "life/board.hpp"
#include "life/error.hpp"
#include "life/list_store.hpp"

namespace {

using namespace life;

/// Flies a glider at the bottom-right corner, and draws every eighth generation from left to right.
void fly(const std::string& title, EdgeKind kind) {
    const Size size{8, 8};
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()), make_edges({kind, size}),
                std::make_unique<ListStore>());
    for (const Position position : {Position{3, 2}, {4, 3}, {2, 4}, {3, 4}, {4, 4}}) {
        board.place({{position, State::alive}});
    }
    std::vector<std::string> lines(size.height);
    for (int generation = 0; generation <= 32; generation += 8) {
        std::vector<std::string> picture(size.height, std::string(size.width, '.'));
        for (const Position position : board.cells_in(Area::of(size))) {
            picture.at(position.y).at(position.x) = 'O';
        }
        for (std::size_t row = 0; row < lines.size(); ++row) {
            lines[row] += "   " + picture[row];
        }
        if (generation < 32) {
            board.advance(8, always);
        }
    }
    std::cout << title << ", generations 0, 8, 16, 24 and 32:\n";
    for (const std::string& line : lines) {
        std::cout << line << '\n';
    }
    std::cout << "   " << board.population() << " cells are left, between " << board.bounds().top_left
              << " and " << board.bounds().bottom_right << ".\n\n";
}

}  // namespace

int main() try {
    fly("Dead edges", EdgeKind::dead);
    fly("Wrapped edges", EdgeKind::wrap);
    fly("An infinite board", EdgeKind::infinite);
} catch (const life::Error& error) {
    std::cout << "The glider cannot fly yet: " << error.what() << ".\n";
}
