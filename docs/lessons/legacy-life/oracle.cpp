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

/// Quirk: the left and right edges join.
bool is_alive(const Rows& rows, int y, int x) {
    const int width = static_cast<int>(rows[0].size());
    return y >= 0 && y < std::ssize(rows) && rows[y][(x + width) % width] == '*';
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

std::string text_of(const Rows& rows) {
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

/// The program. Gives the exit status.
int model(std::istream& in, std::ostream& out) {
    int width = 0;
    int height = 0;
    int generations = 0;
    in >> width >> height >> generations;
    if (!in || width < 1 || width > 100 || height < 1 || height > 100 || generations < 0 ||
        generations > 1000) {
        out << "bad header\n";
        return 1;
    }
    std::string line;
    std::getline(in, line);
    Rows rows;
    while (std::ssize(rows) < height) {
        if (!std::getline(in, line)) {
            out << "missing row " << rows.size() + 1 << '\n';
            return 2;
        }
        line.resize(width, '.');
        // Quirk: anything but a dot is alive.
        std::ranges::replace_if(
            line, [](char cell) { return cell != '.'; }, '*');
        rows.push_back(line);
    }
    // Quirk: asking for no generations runs one.
    for (int done = 0; done < std::max(generations, 1); ++done) {
        rows = step(rows);
    }
    const std::string picture = text_of(rows);
    out << picture << std::ranges::count(picture, '*') << " alive\n";
    return 0;
}

std::string random_input(std::mt19937& random, int width, int height, int generations) {
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return random() % 2 == 0 ? '*' : '.'; });
    }
    std::ostringstream input;
    input << width << ' ' << height << ' ' << generations << '\n' << text_of(rows);
    return input.str();
}

std::vector<std::string> inputs() {
    std::vector<std::string> all{
        // Bad headers.
        "", "1 1\n", "1 1 x\n*\n", "0 1 1\n*\n", "1 0 1\n*\n", "-1 1 1\n*\n", "1 -1 1\n*\n", "1 1 -1\n*\n",
        "101 1 1\n*\n", "1 101 1\n*\n", "1 1 1001\n*\n", "1 1 4294967297\n*\n",
        // Good ones.
        " 1\t1  1\n*\n", "1\n1\n1\n*\n", "1 1 1 1 *\n.\n",
        // Missing rows.
        "1 1 1\n", "1 3 0\n*\n", "1 3 1\n*\n\n",
        // Empty, short, long and spare rows.
        "1 1 1\n\n", "1 2 1\n\n*\n", "4 2 1\n***\n*\n", "4 1 1\n.**.**\n", "1 1 1\n.\n*\n",
        // The quirks.
        "1 1 1\n*\n", "2 1 1\n*.\n", "2 2 1\n*.\n*.\n", "1 3 1\n*\n.\n.\n", "1 3 1\n.\n.\n*\n",
        "5 1 0\n.***.\n", "5 1 2\n.***.\n", "1 1 1\n \n", "5 2 1\n\t0\n#o\n",
        // A glider, and a blinker that shows whether every generation is run.
        "5 6 8\n...*\n....*\n..***\n\n\n\n", "5 3 999\n\n.***\n\n", "5 3 1000\n\n.***\n\n"};
    // A dead centre and a live one, with each number of neighbours. The fourth column keeps the sides apart.
    for (const char centre : {'.', '*'}) {
        Rows rows{"....", {'.', centre, '.', '.'}, "...."};
        for (const int place : {0, 5, 7, 2, 3, 8, 1, 6}) {
            rows[place / 3][place % 3] = '*';
            all.push_back("4 3 1\n" + text_of(rows));
        }
    }
    std::mt19937 random(1);
    for (const auto& [width, height] : {std::pair{2, 5}, {3, 6}, {6, 2}, {7, 5}, {100, 4}, {4, 100}}) {
        all.push_back(random_input(random, width, height, 1));
    }
    all.push_back(random_input(random, 5, 4, 2));
    all.push_back(random_input(random, 8, 9, 5));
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
