#include "polymorphism/edge_rule.hpp"

namespace polymorphism {

std::optional<std::int64_t> DeadEdges::locate(std::int64_t coordinate, Axis axis) const {
    return axis.contains(coordinate) ? std::optional(coordinate) : std::nullopt;
}

char DeadEdges::symbol() const {
    return '#';
}

std::string DeadEdges::name() const {
    return "dead";
}

std::optional<std::int64_t> WrapEdges::locate(std::int64_t coordinate, Axis axis) const {
    return (coordinate % axis.length + axis.length) % axis.length;
}

char WrapEdges::symbol() const {
    return '~';
}

std::string WrapEdges::name() const {
    return "wrap";
}

}  // namespace polymorphism
