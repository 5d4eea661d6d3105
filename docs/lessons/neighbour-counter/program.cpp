#include <algorithm>
#include <iostream>

#include "life/votes.hpp"

namespace {

using life::Cells;
using life::Position;

constexpr std::int64_t far = 1'000'000'000'000;

void draw_cells(const Cells& live, Position left) {
    for (std::int64_t x = left.x; x < left.x + 6; ++x) {
        const bool is_alive = std::find(live.begin(), live.end(), Position{x, left.y}) != live.end();
        std::cout << (is_alive ? "O " : ". ");
    }
    std::cout << "    ";
}

void draw_votes(const life::Votes& votes, Position left) {
    for (Position position = left; position.x < left.x + 6; ++position.x) {
        const int count = votes.contains(position) ? votes.at(position) : 0;
        std::cout << (count == 0 ? "." : std::to_string(count)) << ' ';
    }
    std::cout << "    ";
}

}  // namespace

int main() {
    Cells live{
        {2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}, {far + 1, far + 2}, {far + 2, far + 2}, {far + 3, far + 2}};
    std::cout << "One board, with a glider near (0, 0) and a blinker near " << Position{far, far} << ".\n";
    for (int generation = 0; generation <= 4; ++generation) {
        const life::Votes votes = life::count_votes(live);
        std::cout << "\nGeneration " << generation << ": " << votes.size() << " positions in the count\n"
                  << "glider          its votes       blinker         its votes\n";
        for (std::int64_t y = 0; y < 6; ++y) {
            for (const Position left : {Position{0, y}, Position{far, far + y}}) {
                draw_cells(live, left);
                draw_votes(votes, left);
            }
            std::cout << '\n';
        }
        live = life::next_generation(live);
    }
}
