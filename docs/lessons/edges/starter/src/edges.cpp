#include "life/edges.hpp"

#include "life/error.hpp"

namespace life {

// Every answer here is a placeholder. Write a failing test before you change one.

std::optional<Area> InfiniteEdges::area() const {
    return Area{};
}

std::optional<Position> InfiniteEdges::locate(Position position) const {
    return std::nullopt;
}

DeadEdges::DeadEdges(Size size) : size_(size) {}

std::optional<Area> DeadEdges::area() const {
    return std::nullopt;
}

std::optional<Position> DeadEdges::locate(Position position) const {
    return std::nullopt;
}

WrapEdges::WrapEdges(Size size) : size_(size) {}

std::optional<Area> WrapEdges::area() const {
    return std::nullopt;
}

std::optional<Position> WrapEdges::locate(Position position) const {
    return std::nullopt;
}

std::unique_ptr<Edges> make_edges(const Shape& shape) {
    return std::make_unique<DeadEdges>(Size{1, 1});
}

}  // namespace life
