#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "life/shape.hpp"

namespace life {

/// Asked now and then during long work, which stops when the answer is false.
using KeepGoing = std::function<bool()>;

inline bool always() {
    return true;
}

/// A game of Life in progress, however it is computed. It starts with no live cell.
class Universe {
public:
    virtual ~Universe() = default;

    /// Gives each position the state of its cell. Throws Error, and places none, if one is off the board.
    virtual void place(const std::vector<Cell>& cells) = 0;

    /// Returns how many generations it finished. One that is stopped half-way changes no live cell.
    /// Throws Error if the pattern outgrows the coordinates or the memory that it may use.
    virtual std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) = 0;

    /// Throws Error if it does not fit in 64 bits.
    virtual std::uint64_t population() const = 0;

    /// The smallest area that holds every live cell.
    virtual Area bounds() const = 0;

    /// The live cells in the window, in reading order. Throws Error if there are too many to list.
    virtual std::vector<Position> cells_in(const Area& window) const = 0;
};

/// Makes a universe for a caller who learns the shape late and does not care how it is computed.
class UniverseFactory {
public:
    virtual ~UniverseFactory() = default;

    virtual std::unique_ptr<Universe> create(const Shape& shape) = 0;
};

}  // namespace life
