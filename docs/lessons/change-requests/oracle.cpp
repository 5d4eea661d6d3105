// Reads a stage's number and writes its cases, smallest first: the input, the right output and the right exit
// status, each followed by a NUL. This file gives away all three requests.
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

bool is_alive(const Rows& rows, int y, int x, bool wraps) {
    const int height = static_cast<int>(rows.size());
    const int width = static_cast<int>(rows[0].size());
    const bool is_inside = y >= 0 && y < height && x >= 0 && x < width;
    return (is_inside || wraps) && rows[(y + height) % height][(x + width) % width] == '*';
}

bool lives(const std::string& rule, bool alive, int neighbours) {
    const std::string counts = alive ? rule.substr(rule.find('/')) : rule.substr(0, rule.find('/'));
    return counts.find(std::to_string(neighbours)) != std::string::npos;
}

Rows step(const Rows& rows, const std::string& rule, bool wraps) {
    Rows next = rows;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            int neighbours = 0;
            for (const int place : {0, 1, 2, 3, 5, 6, 7, 8}) {
                neighbours += is_alive(rows, y + (place / 3) - 1, x + (place % 3) - 1, wraps) ? 1 : 0;
            }
            next[y][x] = lives(rule, rows[y][x] == '*', neighbours) ? '*' : '.';
        }
    }
    return next;
}

Rows with_margin(const Rows& rows) {
    Rows larger(rows.size() + 2, std::string(rows[0].size() + 2, '.'));
    std::ranges::transform(rows, larger.begin() + 1, [](const std::string& row) { return '.' + row + '.'; });
    return larger;
}

/// The smallest rectangle that holds every live cell.
Rows trimmed(const Rows& rows) {
    std::size_t top = std::string::npos;
    std::size_t left = std::string::npos;
    std::size_t bottom = 0;
    std::size_t right = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (rows[y].find('*') != std::string::npos) {
            top = std::min(top, y);
            bottom = y;
            left = std::min(left, rows[y].find('*'));
            right = std::max(right, rows[y].rfind('*'));
        }
    }
    Rows part;
    for (std::size_t y = top; y <= bottom; ++y) {
        part.push_back(rows[y].substr(left, right - left + 1));
    }
    return part;
}

std::string title(int generation) {
    return "Generation " + std::to_string(generation) + ":\n";
}

std::string text_of(const Rows& rows) {
    std::string text = std::to_string(rows.size()) + ' ' + std::to_string(rows.empty() ? 0 : rows[0].size());
    for (const std::string& row : rows) {
        text += '\n' + row;
    }
    return text + '\n';
}

/// An empty rule or edges stands for no such line.
std::string lines_of(const std::string& rule, const std::string& edges) {
    return (rule.empty() ? "" : "Rule " + rule + '\n') + (edges.empty() ? "" : "Edges " + edges + '\n');
}

Case case_of(const Rows& rows, const std::string& rule, const std::string& edges,
             std::optional<int> generation = {}) {
    const std::string in_force = rule.empty() ? "B3/S23" : rule;
    const Rows next = edges == "infinite" ? trimmed(step(with_margin(rows), in_force, false))
                                          : step(rows, in_force, edges == "wrapped");
    return {.input = (generation ? title(*generation) : "") + lines_of(rule, edges) + text_of(rows),
            .output = title(generation.value_or(0) + 1) + lines_of(rule, edges) + text_of(next),
            .status = 0};
}

Rows random_rows(std::mt19937& random, int height, int width) {
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return random() % 2 == 0 ? '*' : '.'; });
    }
    return rows;
}

/// Each stage brings in one choice: none, the rule, and then each kind of edges.
std::vector<Case> cases(int stage) {
    const std::string edges = Rows{"", "", "wrapped", "infinite"}.at(stage - 1);
    const std::string plain_rule = stage == 2 ? "B3/S23" : "";
    std::vector<Case> all{case_of({"*"}, plain_rule, edges, 99)};
    for (const Rows& rows : {Rows{"."}, Rows{"***"}, Rows{"*", "*", "*"}, Rows{"*.", ".*"}, Rows{".*", "**"},
                             Rows{"***", "*.*", "***"}, Rows{"***", "***", "***"}}) {
        all.push_back(case_of(rows, plain_rule, edges));
    }
    for (const char* bad : {"1 1\n..\n", "2 2\n..\n*\n", "2 2\n..\n.O\n"}) {
        all.push_back({.input = lines_of(plain_rule, edges) + bad, .output = "", .status = 2});
    }
    std::mt19937 random(stage);
    for (const auto& [height, width] : {std::pair{2, 5}, {5, 2}, {3, 4}, {5, 6}, {12, 10}, {24, 30}}) {
        all.push_back(case_of(random_rows(random, height, width), plain_rule, edges));
    }
    if (stage > 1) {
        // The ends of both lists.
        for (const char* rule : {"B/S", "B/S0", "B1/S", "B/S8"}) {
            all.push_back(case_of({"*"}, rule, edges));
        }
        all.push_back(case_of({"***", "*.*", "***"}, "B8/S", edges));
        all.push_back(case_of({"***", "***", "***"}, "B/S8", edges));
        all.push_back(case_of({"*...*"}, "B/S0", edges, 7));
        // Every count is in one of these rules, and out of the other.
        for (const char* rule : {"B1357/S02468", "B2468/S1357"}) {
            for (const auto& [height, width] : {std::pair{2, 3}, {5, 4}, {20, 24}}) {
                all.push_back(case_of(random_rows(random, height, width), rule, edges));
            }
        }
    }
    std::ranges::stable_sort(all, {}, [](const Case& one) { return one.input.size(); });
    return all;
}

}  // namespace

int main() {
    int stage = 0;
    if (std::cin >> stage && stage >= 1 && stage <= 4) {
        for (const auto& [input, output, status] : cases(stage)) {
            std::cout << input << '\0' << output << '\0' << status << '\0';
        }
    }
}
