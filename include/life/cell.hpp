#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <string>

namespace life {

/// A place on the board: x grows to the right and y grows downwards.
struct Position {
    std::int64_t x = 0;
    std::int64_t y = 0;

    bool operator==(const Position&) const = default;
    /// Reading order: by row, then by column.
    std::strong_ordering operator<=>(const Position& other) const;

    /// The eight positions around this one, in no promised order.
    /// Throws Error if any of them is beyond the range of a coordinate.
    std::array<Position, 8> neighbours() const;
};

enum class State { dead, alive };

/// A position and its state. Cells are values: copy and compare them, and never mock them.
struct Cell {
    Position position;
    State state = State::dead;

    bool operator==(const Cell&) const = default;
    bool is_alive() const;
};

/// "(3, -4)".
std::string to_string(Position position);

// GoogleTest prints values with these, so that a failure reads "alive at (3, -4)" and not raw bytes.
std::ostream& operator<<(std::ostream& out, Position position);
std::ostream& operator<<(std::ostream& out, State state);
std::ostream& operator<<(std::ostream& out, const Cell& cell);

}  // namespace life
