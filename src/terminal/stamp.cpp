#include "terminal/stamp.hpp"

#include "terminal/viewport.hpp"

namespace life::terminal {

Stamp::Stamp(const Pattern& pattern) {
    pattern.for_each_run([&](Position start, std::int64_t length) {
        for (std::int64_t offset = 0; offset < length; ++offset) {
            offsets_.push_back({start.x + offset, start.y});
        }
    });
    const Size size = pattern.bounds.size();
    for (Position& offset : offsets_) {
        offset = {offset.x - pattern.bounds.top_left.x - size.width / 2,
                  offset.y - pattern.bounds.top_left.y - size.height / 2};
    }
}

void Stamp::turn() {
    for (Position& offset : offsets_) {
        offset = {-offset.y, offset.x};
    }
}

void Stamp::mirror() {
    for (Position& offset : offsets_) {
        offset.x = -offset.x;
    }
}

std::vector<Position> Stamp::at(Position middle) const {
    std::vector<Position> cells = offsets_;
    for (Position& cell : cells) {
        cell = moved_by(middle, cell.x, cell.y);
    }
    return cells;
}

}  // namespace life::terminal
