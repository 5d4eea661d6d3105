// Wrong on purpose: it works and is tested, but the class is wired to the standard streams.
#include "game.hpp"

#include <iostream>
#include <string>
#include <vector>

int Game::play() {
    std::string word;
    int number = 0;
    int rows = 0;
    int columns = 0;
    if (std::cin.peek() == 'G') {
        std::cin >> word >> number >> word;
    }
    std::cin >> rows >> columns;
    std::vector<std::string> grid(rows);
    for (std::string& line : grid) {
        std::cin >> line;
        if (std::ssize(line) != columns || line.find_first_not_of(".*") != std::string::npos) {
            return 2;
        }
    }
    const auto at = [&](int y, int x) {
        return y >= 0 && y < rows && x >= 0 && x < columns && grid[y][x] == '*';
    };
    std::cout << "Generation " << number + 1 << ":\n" << rows << ' ' << columns << '\n';
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            int block = 0;
            for (int place = 0; place < 9; ++place) {
                block += static_cast<int>(at(y + (place / 3) - 1, x + (place % 3) - 1));
            }
            std::cout << (block == 3 || (block == 4 && at(y, x)) ? '*' : '.');
        }
        std::cout << '\n';
    }
    return 0;
}
