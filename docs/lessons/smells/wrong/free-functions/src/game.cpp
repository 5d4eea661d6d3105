// Half of the job. The functions are short and there is no class left to have a smell, but the rules and the
// text still share one file, and nothing else can use the rules.
#include "game.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <string>
#include <utility>

namespace {

using Cell = std::pair<int, int>;
using Cells = std::set<Cell>;

Cells block_around(Cell cell) {
    Cells block;
    for (int place = 0; place < 9; ++place) {
        block.insert({cell.first + (place / 3) - 1, cell.second + (place % 3) - 1});
    }
    return block;
}

Cells step(const Cells& cells) {
    std::multiset<Cell> touched;
    for (const Cell& cell : cells) {
        touched.merge(block_around(cell));
    }
    Cells next;
    for (const Cell& cell : touched) {
        if (touched.count(cell) == 3 || (touched.count(cell) == 4 && cells.contains(cell))) {
            next.insert(cell);
        }
    }
    return next;
}

void add(std::istream& words, std::ostream& out, Cells& cells) {
    int row = 0;
    int column = 0;
    if (words >> row >> column && std::min(row, column) >= -99 && std::max(row, column) <= 99) {
        cells.insert({row, column});
    } else {
        out << "Bad position.\n";
    }
}

void show(std::ostream& out, const Cells& cells, int generation) {
    out << "Generation " << generation << ": " << cells.size() << " alive\n";
    if (cells.empty()) {
        return;
    }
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

}  // namespace

void run(std::istream& in, std::ostream& out) {
    Cells cells;
    int generation = 0;
    for (std::string line; std::getline(in, line);) {
        std::istringstream words(line);
        std::string command;
        words >> command;
        if (command == "add") {
            add(words, out, cells);
        } else if (command == "step") {
            cells = step(cells);
            ++generation;
        } else if (command == "show") {
            show(out, cells, generation);
        } else {
            out << "Unknown command.\n";
        }
    }
}
