#include <string>

#include "cells.hpp"

int play(std::istream& in, std::ostream& out) {
    std::string word;
    int number = 0;
    int rows = 0;
    int columns = 0;
    if (in.peek() == 'G') {
        in >> word >> number >> word;
    }
    in >> rows >> columns;
    Cells live;
    for (int row = 0; row < rows; ++row) {
        if (!(in >> word) || std::ssize(word) != columns ||
            word.find_first_not_of(".*") != std::string::npos) {
            return 2;
        }
        for (int column = 0; column < columns; ++column) {
            if (word[column] == '*') {
                live.emplace(row, column);
            }
        }
    }
    live = next(live);
    out << "Generation " << number + 1 << ":\n" << rows << ' ' << columns << '\n';
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            out << (live.contains({row, column}) ? '*' : '.');
        }
        out << '\n';
    }
    return 0;
}
