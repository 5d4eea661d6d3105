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

bool is_alive(const Rows& rows, int y, int x) {
    return y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]) && rows[y][x] == 'O';
}

Rows step(const Rows& rows) {
    Rows next = rows;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            int block = 0;  // Of nine, so the cell counts itself.
            for (int place = 0; place < 9; ++place) {
                block += is_alive(rows, y + (place / 3) - 1, x + (place % 3) - 1) ? 1 : 0;
            }
            next[y][x] = block == 3 || (block == 4 && is_alive(rows, y, x)) ? 'O' : '.';
        }
    }
    return next;
}

std::string text_of(const Rows& rows) {
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

bool is_made_of(const std::string& line, const char* letters) {
    return !line.empty() && line.find_first_not_of(letters) == std::string::npos;
}

/// Empty if the input ends first.
Rows ask_board(std::istream& in, std::ostream& out) {
    out << "Board?\n";
    Rows rows;
    for (std::string line; std::getline(in, line);) {
        if (is_made_of(line, "O.") && (rows.empty() || line.size() == rows[0].size())) {
            rows.push_back(line);
        } else if (line.empty() && !rows.empty()) {
            return rows;
        } else {
            out << "Not a row.\n";
        }
    }
    return {};
}

/// Negative if the input ends first.
int ask_number(std::istream& in, std::ostream& out, const char* question) {
    out << question << '\n';
    for (std::string line; std::getline(in, line);) {
        if (is_made_of(line, "0123456789") && line.size() <= 4) {
            return std::stoi(line);
        }
        out << "Not a number from 0 to 9999.\n";
    }
    return -1;
}

/// The program, without its sleeps. Gives the exit status.
int model(std::istream& in, std::ostream& out) {
    Rows rows = ask_board(in, out);
    if (rows.empty()) {
        return 1;
    }
    const int last = ask_number(in, out, "Generations?");
    if (last < 0 || ask_number(in, out, "Delay in ms?") < 0) {
        return 1;
    }
    for (int generation = 0; generation <= last; ++generation) {
        out << "Generation " << generation << ":\n" << text_of(rows);
        if (text_of(rows).find('O') == std::string::npos) {
            out << "No life is left.\n";
            break;
        }
        rows = step(rows);
    }
    return 0;
}

Rows random_rows(std::mt19937& random, int height, int width) {
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return random() % 2 == 0 ? 'O' : '.'; });
    }
    return rows;
}

/// No delay is more than 1, so that no sleep shows in the output.
std::vector<std::string> inputs() {
    std::vector<std::string> all{
        // The input ends too soon.
        "", "\n", "x\n", "O\n", "O\n\n", "O\n\n\n", "O\n\n0\n", "O\n\n0\nx\n",
        // Life ends at the first generation, before the last, at the last, or just after it.
        ".\n\n0\n0\n", ".\n\n2\n0\n", "O\n\n9999\n1\n", "O\n\n1\n0\n", "O\n\n0\n0\n", "O\nO\nO\n\n2\n0\n",
        // Bad rows, which neither set the width nor end the board.
        "\n\nO\n\n0\n0\n", "xxx\nO.\n\n0\n0\n", "O.\nO\nO..\n.O\n\n0\n0\n", "O\n \n.\n\n0\n0\n",
        "o\n0\n*\nO\n\n0\n0\n", " O\nO \nO.\n\n0\n0\n", "O..\nO.x\nx.O\n..O\n\n0\n0\n",
        // Numbers are decimal, and nothing after the last is read.
        "OO\nOO\n\n010\n0000\n", "OO\nOO\n\n0009\n0001\n", "OO\nOO\n\n101\n0\n", "O\n\n0\n0\nx\n"};
    for (const char* bad : {"+1", "-0", " 1", "1 ", "1x", "1.0", "00001", "99999999999"}) {
        all.push_back("O\n\n" + text_of({bad, "0", bad, "0"}));
    }
    // A dead centre and a live one, with each number of neighbours.
    for (const char centre : {'.', 'O'}) {
        Rows rows{"...", {'.', centre, '.'}, "..."};
        for (const int place : {0, 5, 7, 2, 3, 8, 1, 6}) {
            rows[place / 3][place % 3] = 'O';
            all.push_back(text_of(rows) + "\n1\n0\n");
        }
    }
    std::mt19937 random(1);
    for (const auto& [height, width] :
         {std::pair{1, 8}, {8, 1}, {2, 6}, {6, 2}, {3, 5}, {5, 3}, {4, 7}, {7, 6}, {3, 101}, {101, 3}}) {
        all.push_back(text_of(random_rows(random, height, width)) + "\n3\n0\n");
    }
    std::ranges::stable_sort(all, {}, [](const std::string& input) { return input.size(); });
    return all;
}

}  // namespace

int main() {
    int stage = 0;
    if (std::cin >> stage && stage == 1) {
        for (const std::string& input : inputs()) {
            std::istringstream in(input);
            std::ostringstream out;
            const int status = model(in, out);
            std::cout << input << '\0' << out.str() << '\0' << status << '\0';
        }
    }
}
