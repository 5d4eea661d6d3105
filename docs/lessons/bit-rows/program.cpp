#include <iostream>

#include "life/bit_rows.hpp"

namespace {

void draw(const life::Rows& rows) {
    for (const std::uint64_t row : rows) {
        for (int x = 0; x < 64; ++x) {
            std::cout << (((row >> x) & 1U) == 1 ? 'O' : '.');
        }
        std::cout << '\n';
    }
}

}  // namespace

int main() {
    // Gosper's glider gun, with a margin. Bit 0 is drawn on the left.
    life::Rows rows{0,         0,          0x10000000, 0x14000000, 0xC003030000, 0xC003088000,
                    0x3104030, 0x14344030, 0x10104000, 0x88000,    0x30000};
    rows.resize(30);

    std::cout << "Gosper's glider gun:\n";
    draw(rows);

    const int generations = 90;
    for (int generation = 0; generation < generations; ++generation) {
        rows = life::next_board(rows);
    }
    std::cout << "\nAfter " << generations << " generations:\n";
    draw(rows);
    std::cout << '\n'
              << rows.size() * 64 * generations << " cells were updated in " << life::Word::tally.operations
              << " operations.\n";
}
