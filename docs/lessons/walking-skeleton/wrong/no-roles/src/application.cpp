// It works, and its end-to-end tests catch the mutants. But it has no roles, so no rule can be tested alone.

#include "application.hpp"

#include <iterator>
#include <sstream>
#include <string>

#include "cells.hpp"

namespace {

Cells read_cells(std::istream& rows) {
    Cells cells;
    std::string row;
    for (int y = 0; rows >> row; ++y) {
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row[x] == 'O') {
                cells.insert({x, y});
            }
        }
    }
    return cells;
}

}  // namespace

void run_contest(std::istream& input, std::ostream& output) {
    std::string last_line = "Nobody wins.\n";
    std::size_t best_score = 0;
    for (std::string line; std::getline(input, line);) {
        std::istringstream words(line);
        std::string name;
        if (!(words >> name)) {
            continue;
        }
        Cells cells = read_cells(words);
        if (cells.size() > 6) {
            output << name << " is too big.\n";
            continue;
        }
        for (int generation = 0; generation < 20; ++generation) {
            cells = next_generation(cells);
        }
        output << name << " scores " << cells.size() << ".\n";
        if (cells.size() > best_score) {
            best_score = cells.size();
            last_line = "The winner is " + name + ".\n";
        }
    }
    output << last_line;
}
