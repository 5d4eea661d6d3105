#pragma once

#include <memory>
#include <optional>

#include "life/area.hpp"
#include "life/shape.hpp"

namespace life {

/// Says what lies beyond the edge of the board.
class Edges {
public:
    virtual ~Edges() = default;

    /// The whole board, or nothing if it is infinite.
    virtual std::optional<Area> area() const = 0;

    /// The position on the board that this one stands for, or nothing if it has fallen off.
    virtual std::optional<Position> locate(Position position) const = 0;
};

/// No edge at all: every position is on the board.
class InfiniteEdges : public Edges {
public:
    std::optional<Area> area() const override;
    std::optional<Position> locate(Position position) const override;
};

/// Nothing lives beyond the edge.
class DeadEdges : public Edges {
public:
    explicit DeadEdges(Size size);

    std::optional<Area> area() const override;
    std::optional<Position> locate(Position position) const override;

private:
    Size size_;
};

/// What leaves on one side comes back on the other.
class WrapEdges : public Edges {
public:
    /// Throws Error if a side is less than 1.
    explicit WrapEdges(Size size);

    std::optional<Area> area() const override;
    std::optional<Position> locate(Position position) const override;

private:
    Size size_;
};

std::unique_ptr<Edges> make_edges(const Shape& shape);

}  // namespace life
