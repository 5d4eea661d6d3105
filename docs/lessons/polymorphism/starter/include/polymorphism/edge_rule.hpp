#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "polymorphism/axis.hpp"

namespace polymorphism {

enum class EdgeKind { dead, wrap };

/// What happens at the two ends of one axis of a board.
class EdgeRule {
public:
    explicit EdgeRule(EdgeKind kind);

    EdgeKind kind() const;

private:
    EdgeKind kind_;
};

/// There are no cells beyond the edges.
class DeadEdges : public EdgeRule {
public:
    DeadEdges();
};

/// The first cell comes after the last.
class WrapEdges : public EdgeRule {
public:
    WrapEdges();
};

}  // namespace polymorphism
