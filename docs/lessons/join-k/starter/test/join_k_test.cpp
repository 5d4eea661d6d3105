#include "life/join_k.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

namespace life {
namespace {

using Rows = std::vector<std::string>;

/// A square board on which about half the places are empty.
Rows random_board(std::mt19937& random, std::size_t size) {
    const std::string choices = "..RB";
    Rows rows(size, std::string(size, '.'));
    for (std::string& row : rows) {
        for (char& place : row) {
            place = choices[random() % choices.size()];
        }
    }
    return rows;
}

/// Every row, column and diagonal as a string, with a space after each.
std::string all_lines(const Rows& rows) {
    const std::size_t size = rows.size();
    Rows lines(6 * size);
    for (std::size_t y = 0; y < size; ++y) {
        for (std::size_t x = 0; x < size; ++x) {
            lines[y] += rows[y][x];
            lines[size + x] += rows[y][x];
            lines[2 * size + x + y] += rows[y][x];  // Along one diagonal, x + y stays the same,
            lines[5 * size + x - y] += rows[y][x];  // and along the other, x - y does.
        }
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line + ' ';
    }
    return text;
}

// Your tests go here.

}  // namespace
}  // namespace life
