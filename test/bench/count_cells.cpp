// `count_cells FILE` parses a pattern and counts its cells.
// `count_cells --soup ROWS` writes a 50% soup, 4096 wide, as RLE.

#include <iostream>
#include <random>

#include "life/formats.hpp"

namespace {

void write_soup(int rows) {
    constexpr int width = 4096;
    std::mt19937_64 numbers(1);
    std::geometric_distribution<int> more(0.5);
    std::cout << "x = " << width << ", y = " << rows << ", rule = B3/S23\n";
    std::string line;
    for (int y = 0; y < rows; ++y) {
        bool is_alive = numbers() % 2 == 0;
        for (int x = 0; x < width; is_alive = !is_alive) {
            const int length = std::min(1 + more(numbers), width - x);
            line += (length > 1 ? std::to_string(length) : "") + (is_alive ? 'o' : 'b');
            x += length;
            if (line.size() > 66) {
                std::cout << line << '\n';
                line.clear();
            }
        }
        line += '$';
    }
    std::cout << line << "!\n";
}

}  // namespace

int main(int argc, char** argv) {
    if (argc == 3) {
        write_soup(std::atoi(argv[2]));
    } else if (argc == 2) {
        std::cout << life::open_pattern(argv[1]).cell_count << '\n';
    }
}
