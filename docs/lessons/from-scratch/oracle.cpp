// Writes cases for the lesson, smallest first: the input, the right output and the right exit status, each
// followed by a NUL.
#include <algorithm>
#include <iostream>
#include <optional>
#include <random>
#include <string>
#include <vector>

namespace {

using Rows = std::vector<std::string>;

struct Case {
    std::string input;
    std::string output;
    int status;
};

bool is_alive(const Rows& rows, int y, int x) {
    return y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]) && rows[y][x] == '*';
}

Rows step(const Rows& rows) {
    Rows next = rows;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            int block = 0;  // Of nine, so the cell counts itself.
            for (int place = 0; place < 9; ++place) {
                block += is_alive(rows, y + (place / 3) - 1, x + (place % 3) - 1) ? 1 : 0;
            }
            next[y][x] = block == 3 || (block == 4 && is_alive(rows, y, x)) ? '*' : '.';
        }
    }
    return next;
}

std::string title(int generation) {
    return "Generation " + std::to_string(generation) + ":\n";
}

std::string text_of(const Rows& rows) {
    std::string text = std::to_string(rows.size()) + ' ' + std::to_string(rows[0].size()) + '\n';
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

Case case_of(const Rows& rows, std::optional<int> generation = {}) {
    return {.input = (generation ? title(*generation) : "") + text_of(rows),
            .output = title(generation.value_or(0) + 1) + text_of(step(rows)),
            .status = 0};
}

Rows random_rows(std::mt19937& random, int height, int width) {
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return random() % 2 == 0 ? '*' : '.'; });
    }
    return rows;
}

std::vector<Case> cases() {
    std::vector<Case> all{case_of({"."}), case_of({"*"}), case_of({"***"}), case_of({"*", "*", "*"})};
    for (const int generation : {0, 9, 65535, 999999, 1000000}) {
        all.push_back(case_of({"*"}, generation));
    }
    for (const char* bad : {"1 1\n\n", "1 1\nO\n", "1 1\n..\n", "1 2\n*\n", "1 2\nx.\n", "1 3\n* *\n",
                            "1 2\n**x\n", "2 2\n..\n...\n", "2 2\n.\n...\n", "3 2\n..\n.\n..\n",
                            "3 3\n...\n.#.\n...\n", "Generation 1:\n2 2\n..\n.o\n"}) {
        all.push_back({.input = bad, .output = "", .status = 2});
    }
    // A birth in each corner.
    for (const Rows& rows : {Rows{".*", "**"}, Rows{"*.", "**"}, Rows{"**", ".*"}, Rows{"**", "*."}}) {
        all.push_back(case_of(rows));
    }
    // A dead centre and a live one, with each number of neighbours.
    for (const char centre : {'.', '*'}) {
        Rows rows{"...", {'.', centre, '.'}, "..."};
        for (const int place : {0, 5, 7, 2, 3, 8, 1, 6}) {
            rows[place / 3][place % 3] = '*';
            all.push_back(case_of(rows));
        }
    }
    std::mt19937 random(1);
    for (const int height : {2, 3, 5, 10}) {
        for (const int width : {2, 4, 7, 11}) {
            all.push_back(case_of(random_rows(random, height, width)));
        }
    }
    // The limits. The last holds all 512 blocks of nine.
    for (const auto& [height, width] : {std::pair{1, 100}, {100, 1}, {100, 100}}) {
        all.push_back(case_of(random_rows(random, height, width)));
    }
    std::ranges::stable_sort(all, {}, [](const Case& one) { return one.input.size(); });
    return all;
}

}  // namespace

int main() {
    int stage = 0;
    if (std::cin >> stage && stage == 1) {
        for (const auto& [input, output, status] : cases()) {
            std::cout << input << '\0' << output << '\0' << status << '\0';
        }
    }
}
