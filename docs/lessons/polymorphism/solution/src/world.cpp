#include "polymorphism/world.hpp"

#include <algorithm>
#include <utility>

namespace polymorphism {

World::World(Rows rows, const EdgeRule& across, const EdgeRule& down)
    : rows_(std::move(rows)), across_(across), down_(down) {}

bool World::is_alive(Position position) const {
    const auto x = across_.locate(position.x, Axis{std::ssize(rows_.front())});
    const auto y = down_.locate(position.y, Axis{std::ssize(rows_)});
    return x.has_value() && y.has_value() && rows_.at(*y).at(*x) == 'O';
}

Rows World::picture() const {
    const char side = across_.symbol();
    const std::string end = '+' + std::string(rows_.front().size(), down_.symbol()) + '+';
    Rows framed{end};
    for (const std::string& row : rows_) {
        framed.push_back(side + row + side);
    }
    framed.push_back(end);
    return framed;
}

std::string World::caption() const {
    return across_.name() + " across, " + down_.name() + " down";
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
