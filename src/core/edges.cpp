#include "life/edges.hpp"

#include "life/error.hpp"

namespace life {
namespace {

/// C++'s % keeps the sign of its left side: -1 % 5 is -1, where a board needs 4.
std::int64_t wrapped(std::int64_t coordinate, std::int64_t length) {
    const std::int64_t remainder = coordinate % length;
    return remainder < 0 ? remainder + length : remainder;
}

}  // namespace

std::optional<Area> InfiniteEdges::area() const {
    return std::nullopt;
}

std::optional<Position> InfiniteEdges::locate(Position position) const {
    return position;
}

DeadEdges::DeadEdges(Size size) : size_(size) {}

std::optional<Area> DeadEdges::area() const {
    return Area::of(size_);
}

std::optional<Position> DeadEdges::locate(Position position) const {
    if (!Area::of(size_).contains(position)) {
        return std::nullopt;
    }
    return position;
}

WrapEdges::WrapEdges(Size size) : size_(size) {
    if (size.width < 1 || size.height < 1) {
        throw Error("a wrapped board must be at least 1x1, not " + to_string(size));
    }
}

std::optional<Area> WrapEdges::area() const {
    return Area::of(size_);
}

std::optional<Position> WrapEdges::locate(Position position) const {
    return Position{wrapped(position.x, size_.width), wrapped(position.y, size_.height)};
}

std::unique_ptr<Edges> make_edges(const Shape& shape) {
    if (shape.edges == EdgeKind::dead) {
        return std::make_unique<DeadEdges>(shape.size);
    }
    if (shape.edges == EdgeKind::wrap) {
        return std::make_unique<WrapEdges>(shape.size);
    }
    return std::make_unique<InfiniteEdges>();
}

}  // namespace life
