#include <iostream>

#include "life/step.hpp"

namespace {

/// The cells, with all their reflections and quarter turns about (0, 0).
life::Cells kaleidoscope(const life::Cells& cells) {
    life::Cells all;
    for (life::Position cell : cells) {
        for (int turn = 0; turn < 4; ++turn) {
            cell = {-cell.y, cell.x};
            all.insert(cell);
            all.insert({-cell.x, cell.y});
        }
    }
    return all;
}

void draw(const life::Cells& cells) {
    for (int y = -9; y <= 9; ++y) {
        for (int x = -9; x <= 9; ++x) {
            std::cout << (cells.contains({x, y}) ? " O" : " .");
        }
        std::cout << '\n';
    }
    std::cout << '\n';
}

}  // namespace

int main() {
    life::Cells cells = kaleidoscope({{2, 1}, {3, 1}, {4, 1}, {1, 6}, {2, 6}, {3, 5}});
    for (int generation = 0; generation <= 6; ++generation) {
        if (generation % 2 == 0) {
            std::cout << "Generation " << generation
                      << (cells == kaleidoscope(cells) ? " is symmetric:\n" : " is lopsided:\n");
            draw(cells);
        }
        cells = life::step(cells);
    }
}
