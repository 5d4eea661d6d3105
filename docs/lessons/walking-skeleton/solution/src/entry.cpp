#include "entry.hpp"

#include <iterator>
#include <sstream>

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

std::vector<Entry> read_entries(std::istream& input) {
    std::vector<Entry> entries;
    for (std::string line; std::getline(input, line);) {
        std::istringstream words(line);
        if (std::string name; words >> name) {
            entries.push_back({name, read_cells(words)});
        }
    }
    return entries;
}
