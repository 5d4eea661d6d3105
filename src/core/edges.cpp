#include "life/edges.hpp"
namespace life {
std::optional<Area> InfiniteEdges::area() const {
    return {};
}
std::optional<Position> InfiniteEdges::locate(Position) const {
    return {};
}
DeadEdges::DeadEdges(Size size) : size_(size) {}
std::optional<Area> DeadEdges::area() const {
    return {};
}
std::optional<Position> DeadEdges::locate(Position) const {
    return {};
}
WrapEdges::WrapEdges(Size size) : size_(size) {}
std::optional<Area> WrapEdges::area() const {
    return {};
}
std::optional<Position> WrapEdges::locate(Position) const {
    return {};
}
std::unique_ptr<Edges> make_edges(const Shape&) {
    return std::make_unique<InfiniteEdges>();
}
}  // namespace life
