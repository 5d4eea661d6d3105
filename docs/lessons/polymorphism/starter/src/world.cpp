#include "polymorphism/world.hpp"

#include <algorithm>
#include <utility>

namespace polymorphism {
namespace {

std::optional<std::int64_t> locate(const EdgeRule& rule, std::int64_t coordinate, Axis axis) {
    switch (rule.kind()) {
        case EdgeKind::dead:
            return axis.contains(coordinate) ? std::optional(coordinate) : std::nullopt;
        case EdgeKind::wrap:
            return (coordinate % axis.length + axis.length) % axis.length;
    }
    return std::nullopt;
}

char symbol_of(const EdgeRule& rule) {
    switch (rule.kind()) {
        case EdgeKind::dead:
            return '#';
        case EdgeKind::wrap:
            return '~';
    }
    return '?';
}

std::string name_of(const EdgeRule& rule) {
    switch (rule.kind()) {
        case EdgeKind::dead:
            return "dead";
        case EdgeKind::wrap:
            return "wrap";
    }
    return "unknown";
}

}  // namespace

World::World(Rows rows, const EdgeRule& across, const EdgeRule& down)
    : rows_(std::move(rows)), across_(across), down_(down) {}

bool World::is_alive(Position position) const {
    const auto x = locate(across_, position.x, Axis{std::ssize(rows_.front())});
    const auto y = locate(down_, position.y, Axis{std::ssize(rows_)});
    return x.has_value() && y.has_value() && rows_.at(*y).at(*x) == 'O';
}

Rows World::picture() const {
    const char side = symbol_of(across_);
    const std::string end = '+' + std::string(rows_.front().size(), symbol_of(down_)) + '+';
    Rows framed{end};
    for (const std::string& row : rows_) {
        framed.push_back(side + row + side);
    }
    framed.push_back(end);
    return framed;
}

std::string World::caption() const {
    return name_of(across_) + " across, " + name_of(down_) + " down";
}

void World::step() {
    Rows next = rows_;
    for (std::int64_t y = 0; y < std::ssize(next); ++y) {
        for (std::int64_t x = 0; x < std::ssize(next[y]); ++x) {
            next[y][x] = will_live({x, y}) ? 'O' : '.';
        }
    }
    rows_ = std::move(next);
}

bool World::will_live(Position position) const {
    const auto live =
        std::ranges::count_if(position.neighbours(), [this](Position each) { return is_alive(each); });
    return live == 3 || (live == 2 && is_alive(position));
}

}  // namespace polymorphism
