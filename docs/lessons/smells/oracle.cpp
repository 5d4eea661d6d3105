// Writes cases for the lesson, smallest first: the input, the right output and the right exit status, each
// followed by a NUL.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace {

using Cell = std::pair<int, int>;
using Cells = std::set<Cell>;

Cells step(const Cells& cells) {
    std::map<Cell, int> blocks;  // Each is a block of nine, so a cell counts itself.
    for (const auto& [row, column] : cells) {
        for (int place = 0; place < 9; ++place) {
            ++blocks[{row + (place / 3) - 1, column + (place % 3) - 1}];
        }
    }
    Cells next;
    for (const auto& [cell, count] : blocks) {
        if (count == 3 || (count == 4 && cells.contains(cell))) {
            next.insert(cell);
        }
    }
    return next;
}

void draw(std::ostream& out, const Cells& cells) {
    const auto [leftmost, rightmost] = std::ranges::minmax(cells, {}, &Cell::second);
    int area = 0;
    for (int row = cells.begin()->first; row <= cells.rbegin()->first; ++row) {
        for (int column = leftmost.second; column <= rightmost.second; ++column) {
            out << (cells.contains({row, column}) ? '*' : '.');
            ++area;
        }
        out << '\n';
    }
    out << "Area: " << area << '\n';
}

std::string output_for(const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    Cells cells;
    int generation = 0;
    for (std::string line; std::getline(in, line);) {
        std::istringstream words(line);
        std::string command;
        Cell cell;
        const bool has_numbers = static_cast<bool>(words >> command >> cell.first >> cell.second);
        if (command == "step") {
            cells = step(cells);
            ++generation;
        } else if (command == "show") {
            out << "Generation " << generation << ": " << cells.size() << " alive\n";
            if (!cells.empty()) {
                draw(out, cells);
            }
        } else if (command != "add") {
            out << "Unknown command.\n";
        } else if (has_numbers && std::abs(cell.first) < 100 && std::abs(cell.second) < 100) {
            cells.insert(cell);
        } else {
            out << "Bad position.\n";
        }
    }
    return out.str();
}

std::string add_command(int row, int column) {
    return "add " + std::to_string(row) + " " + std::to_string(column) + "\n";
}

std::vector<std::string> inputs() {
    std::vector<std::string> all{"", "\n", "Show\n", "steps\n", "step\nshow\n", "step 5\n  show all\n"};
    for (const std::string position : {"", "1", "x 1", "1 x", " 1  2  3", "99 99", "-99 -99", "100 0",
                                       "-100 0", "0 100", "0 -100", "99999999999 0"}) {
        all.push_back("add " + position + "\nshow\n");
    }
    // Cells may be born beyond the limits of `add`.
    all.emplace_back("add 99 97\nadd 99 98\nadd 99 99\nstep\nshow\n");
    // A dead centre and a live one, with each number of neighbours.
    for (std::string cells : {"", "add 1 1\n"}) {
        for (const int place : {0, 5, 7, 2, 3, 8, 1, 6}) {
            cells += add_command(place / 3, place % 3);
            all.push_back(cells + "step\nshow\n");
        }
    }
    std::mt19937 random(1);
    for (int game = 0; game < 6; ++game) {
        std::string input;
        for (int cell = 0; cell < 12; ++cell) {
            const int row = static_cast<int>(random() % 4) - game;
            const int column = static_cast<int>(random() % 6) + game - 5;
            input += add_command(row, column);
        }
        all.push_back(input + "show\nstep\nadd 0 0\nshow\nstep\nstep\nshow\n");
    }
    std::ranges::stable_sort(all, {}, [](const std::string& input) { return input.size(); });
    return all;
}

}  // namespace

int main() {
    int stage = 0;
    if (std::cin >> stage && stage == 1) {
        for (const std::string& input : inputs()) {
            std::cout << input << '\0' << output_for(input) << '\0' << 0 << '\0';
        }
    }
}
