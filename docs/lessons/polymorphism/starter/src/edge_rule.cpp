#include "polymorphism/edge_rule.hpp"

namespace polymorphism {

EdgeRule::EdgeRule(EdgeKind kind) : kind_(kind) {}

EdgeKind EdgeRule::kind() const {
    return kind_;
}

DeadEdges::DeadEdges() : EdgeRule(EdgeKind::dead) {}

WrapEdges::WrapEdges() : EdgeRule(EdgeKind::wrap) {}

}  // namespace polymorphism
