#pragma once

#include "polymorphism/edge_rule.hpp"

namespace polymorphism {

/// Beyond each edge is a reflection of the board, so the cell just outside is the cell just inside.
class MirrorEdges : public EdgeRule {
public:
    std::optional<std::int64_t> locate(std::int64_t coordinate, Axis axis) const override;
    char symbol() const override;
    std::string name() const override;
};

}  // namespace polymorphism
