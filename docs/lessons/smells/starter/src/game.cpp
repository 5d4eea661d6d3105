#include "game.hpp"

#include <algorithm>
#include <sstream>
#include <string>

void Game::run() {
    for (std::string line; std::getline(in_, line);) {
        std::istringstream words(line);
        std::string command;
        words >> command;
        if (command == "add") {
            // Add a cell.
            int row = 0;
            int column = 0;
            if (words >> row >> column && row >= -99 && row <= 99 && column >= -99 && column <= 99) {
                cells.insert({row, column});
            } else {
                out_ << "Bad position.\n";
            }
        } else if (command == "step") {
            // Go to the next generation.
            std::set<std::pair<int, int>> next;
            for (const std::pair<int, int>& cell : cells) {
                for (int row = cell.first - 1; row <= cell.first + 1; ++row) {
                    for (int column = cell.second - 1; column <= cell.second + 1; ++column) {
                        if (will_be_alive(row, column)) {
                            next.insert({row, column});
                        }
                    }
                }
            }
            cells = next;
            ++generation_;
        } else if (command == "show") {
            // Show the cells.
            out_ << "Generation " << generation_ << ": " << cells.size() << " alive\n";
            if (!cells.empty()) {
                const Bounds box = bounds();
                for (int row = box.top; row <= box.bottom; ++row) {
                    for (int column = box.left; column <= box.right; ++column) {
                        out_ << (is_alive(row, column) ? '*' : '.');
                    }
                    out_ << '\n';
                }
                out_ << "Area: " << area(box) << '\n';
            }
        } else {
            out_ << "Unknown command.\n";
        }
    }
}

bool Game::is_alive(int row, int column) const {
    return cells.contains({row, column});
}

int Game::live_neighbours(int row, int column) const {
    int count = 0;
    for (int near_row = row - 1; near_row <= row + 1; ++near_row) {
        for (int near_column = column - 1; near_column <= column + 1; ++near_column) {
            if ((near_row != row || near_column != column) && is_alive(near_row, near_column)) {
                ++count;
            }
        }
    }
    return count;
}

bool Game::will_be_alive(int row, int column) const {
    const int count = live_neighbours(row, column);
    return count == 3 || (count == 2 && is_alive(row, column));
}

Bounds Game::bounds() const {
    const std::pair<int, int> start = *cells.begin();
    Bounds box{start.first, start.second, start.first, start.second};
    for (const std::pair<int, int>& cell : cells) {
        box.top = std::min(box.top, cell.first);
        box.left = std::min(box.left, cell.second);
        box.bottom = std::max(box.bottom, cell.first);
        box.right = std::max(box.right, cell.second);
    }
    return box;
}

int Game::area(const Bounds& box) const {
    return (box.bottom - box.top + 1) * (box.right - box.left + 1);
}
