#include <iostream>
#include <map>
#include <set>

#include "life/cell.hpp"

namespace {

using life::Position;

std::set<Position> step(const std::set<Position>& live) {
    std::map<Position, int> counts;
    for (const Position position : live) {
        for (const Position neighbour : position.neighbours()) {
            ++counts[neighbour];
        }
    }
    std::set<Position> next;
    for (const auto& [position, count] : counts) {
        if (count == 3 || (count == 2 && live.contains(position))) {
            next.insert(position);
        }
    }
    return next;
}

char background_at(Position position) {
    if (position.x == 0) {
        return position.y == 0 ? '+' : '|';
    }
    return position.y == 0 ? '-' : '.';
}

void show(const std::set<Position>& live) {
    auto listed = live.begin();
    for (std::int64_t y = -4; y <= 4; ++y) {
        for (std::int64_t x = -4; x <= 4; ++x) {
            std::cout << ' ' << (live.contains({x, y}) ? 'O' : background_at({x, y}));
        }
        if (listed != live.end()) {
            std::cout << "    " << life::Cell{*listed++, life::State::alive};
        }
        std::cout << '\n';
    }
}

}  // namespace

int main() {
    std::set<Position> live{{1, 1}, {2, 1}, {3, 1}, {1, 2}, {2, 3}};
    std::cout << "A glider moves past (0, 0), using your neighbours(), <=> and <<.\n";
    for (int generation = 0; generation <= 16; ++generation) {
        if (generation % 8 == 0) {
            std::cout << "\nGeneration " << generation << '\n';
            show(live);
        }
        live = step(live);
    }
}
