#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "polymorphism/axis.hpp"

namespace polymorphism {

/// What happens at the two ends of one axis of a board.
class EdgeRule {
public:
    virtual ~EdgeRule() = default;

    /// A coordinate on the axis is returned as it is. Any other gives a coordinate on the axis, or nothing.
    virtual std::optional<std::int64_t> locate(std::int64_t coordinate, Axis axis) const = 0;
    /// The character that these edges are drawn with.
    virtual char symbol() const = 0;
    virtual std::string name() const = 0;
};

/// There are no cells beyond the edges.
class DeadEdges : public EdgeRule {
public:
    std::optional<std::int64_t> locate(std::int64_t coordinate, Axis axis) const override;
    char symbol() const override;
    std::string name() const override;
};

/// The first cell comes after the last.
class WrapEdges : public EdgeRule {
public:
    std::optional<std::int64_t> locate(std::int64_t coordinate, Axis axis) const override;
    char symbol() const override;
    std::string name() const override;
};

}  // namespace polymorphism
