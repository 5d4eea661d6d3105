#include <iostream>

#include "life/board.hpp"
#include "life/list_store.hpp"

namespace {

using namespace life;

/// Draws a few generations of a pattern, from left to right.
void show(const std::string& title, const BirthSurvivalRule& rule, const std::vector<Position>& pattern) {
    Board board(std::make_unique<BirthSurvivalRule>(rule), std::make_unique<InfiniteEdges>(),
                std::make_unique<ListStore>());
    for (const Position position : pattern) {
        board.place({{position, State::alive}});
    }
    std::vector<std::string> lines(11);
    for (int generation = 0; generation < 5; ++generation) {
        std::vector<std::string> picture(lines.size(), std::string(11, '.'));
        for (const Position position : board.cells_in({{-4, -4}, {6, 6}})) {
            picture.at(position.y + 4).at(position.x + 4) = 'O';
        }
        for (std::size_t row = 0; row < lines.size(); ++row) {
            lines[row] += "   " + picture[row];
        }
        board.advance(1, always);
    }
    std::cout << title << '\n';
    for (const std::string& line : lines) {
        std::cout << line << '\n';
    }
    std::cout << '\n';
}

}  // namespace

int main() {
    const BirthSurvivalRule conway = BirthSurvivalRule::conway();

    show("A glider moves one cell down and to the right:", conway, {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
    show("Four cells start to grow:", conway, {{1, 0}, {0, 1}, {1, 1}, {2, 1}});
    show("The same class, given the rule \"born with 1, always survives\":",
         BirthSurvivalRule({1}, {0, 1, 2, 3, 4, 5, 6, 7, 8}), {{1, 1}});
}
