#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "invariants/board_editor.hpp"

namespace {

using invariants::BoardEditor;
using life::Position;

void draw(const BoardEditor& editor) {
    for (std::int64_t y = 0; y < editor.size().height; ++y) {
        for (std::int64_t x = 0; x < editor.size().width; ++x) {
            const char cell = editor.live_cells().contains({x, y}) ? 'O' : '.';
            const bool has_cursor = editor.cursor() == Position{x, y};
            std::cout << (has_cursor ? '[' : ' ') << cell << (has_cursor ? ']' : ' ');
        }
        std::cout << '\n';
    }
}

void show(const std::string& title, const BoardEditor& editor) {
    std::cout << title << '\n';
    draw(editor);
    std::cout << editor.live_cells().size() << " live cells, and the cursor is at " << editor.cursor()
              << ".\n";
    const life::Area area = life::Area::of(editor.size());
    for (const Position cell : editor.live_cells()) {
        if (!area.contains(cell)) {
            std::cout << "BROKEN: the live cell at " << cell << " is off the board.\n";
        }
    }
    if (!area.contains(editor.cursor())) {
        std::cout << "BROKEN: the cursor is off the board.\n";
    }
    std::cout << '\n';
}

}  // namespace

int main() {
    BoardEditor editor({8, 6});
    for (const Position cell :
         std::vector<Position>{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}, {4, 4}, {5, 4}, {6, 4}}) {
        editor.move_to(cell);
        editor.toggle();
    }
    show("A glider and a blinker:", editor);
    halve(editor);
    show("After halve():", editor);
}
