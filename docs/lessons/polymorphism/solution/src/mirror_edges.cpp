#include "polymorphism/mirror_edges.hpp"

namespace polymorphism {
namespace {

std::int64_t reflected(std::int64_t coordinate, Axis axis) {
    if (coordinate < 0) {
        return -1 - coordinate;
    }
    if (coordinate >= axis.length) {
        return 2 * axis.length - 1 - coordinate;
    }
    return coordinate;
}

}  // namespace

std::optional<std::int64_t> MirrorEdges::locate(std::int64_t coordinate, Axis axis) const {
    const std::int64_t image = reflected(coordinate, axis);
    return axis.contains(image) ? std::optional(image) : std::nullopt;
}

char MirrorEdges::symbol() const {
    return '=';
}

std::string MirrorEdges::name() const {
    return "mirror";
}

}  // namespace polymorphism
