// Writes cases for the lesson, smallest first: the input, the right output and the right exit status, each
// followed by a NUL.
#include <algorithm>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Rows = std::vector<std::string>;

constexpr int generations = 20;
constexpr int margin = generations + 1;  // No pattern grows by more than one cell in each generation.
constexpr int side = (2 * margin) + 12;

int population(const Rows& rows) {
    int count = 0;
    for (const std::string& row : rows) {
        count += static_cast<int>(std::ranges::count(row, 'O'));
    }
    return count;
}

Rows step(const Rows& rows) {
    Rows next = rows;
    for (int y = 1; y + 1 < side; ++y) {
        for (int x = 1; x + 1 < side; ++x) {
            int neighbours = 0;
            for (const int place : {0, 1, 2, 3, 5, 6, 7, 8}) {
                neighbours += rows[y + (place / 3) - 1][x + (place % 3) - 1] == 'O' ? 1 : 0;
            }
            next[y][x] = neighbours == 3 || (neighbours == 2 && rows[y][x] == 'O') ? 'O' : '.';
        }
    }
    return next;
}

Rows read_board(std::istream& words) {
    Rows board(side, std::string(side, '.'));
    std::string row;
    for (int y = margin; words >> row; ++y) {
        board.at(y).replace(margin, row.size(), row);
    }
    return board;
}

std::string model(const std::string& input) {
    std::istringstream lines(input);
    std::string output;
    std::string last_line = "Nobody wins.\n";
    int best = 0;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string name;
        if (!(words >> name)) {
            continue;
        }
        Rows board = read_board(words);
        if (population(board) > 6) {
            output += name + " is too big.\n";
            continue;
        }
        for (int generation = 0; generation < generations; ++generation) {
            board = step(board);
        }
        output += name + " scores " + std::to_string(population(board)) + ".\n";
        if (population(board) > best) {
            best = population(board);
            last_line = "The winner is " + name + ".\n";
        }
    }
    return output + last_line;
}

std::string random_entry(std::mt19937& random, char name) {
    std::string line{name};
    for (int cell = 0; cell < 12; ++cell) {
        line += cell % 4 == 0 ? " " : "";
        line += random() % 9 < 4 ? 'O' : '.';
    }
    return line + '\n';
}

std::vector<std::string> inputs() {
    std::vector<std::string> all{"\n",
                                 "a\n",
                                 "OOO\n",
                                 "a ...\n",
                                 "a O O O\n",
                                 "a OO . OO\n",
                                 "a OOOO OOO\n",
                                 "a O\nb OOO\n",
                                 "a OOO\na OO OO\n",
                                 "a OOO......OOO\n",
                                 "a O OOO ..O\nb O\n",
                                 "a OOO\n\nb OOOOOOO\nc OO OO\n"};
    std::mt19937 random(1);
    for (int count = 1; count <= 8; ++count) {
        std::string input;
        for (int entry = 0; entry < count; ++entry) {
            input += random_entry(random, static_cast<char>('a' + entry));
        }
        all.push_back(input);
    }
    std::ranges::stable_sort(all, {}, [](const std::string& input) { return input.size(); });
    return all;
}

}  // namespace

int main() {
    int stage = 0;
    if (std::cin >> stage && stage == 1) {
        for (const std::string& input : inputs()) {
            std::cout << input << '\0' << model(input) << '\0' << 0 << '\0';
        }
    }
}
