#pragma once

#include <vector>

#include "life/shape.hpp"

namespace life {

/// A finite board as an array of bytes, row after row.
class Grid {
public:
    explicit Grid(const Shape& shape)
        : size_(shape.size),
          wraps_(shape.edges == EdgeKind::wrap),
          bytes_(static_cast<std::size_t>(size_.width * size_.height)) {}

    Size size() const { return size_; }
    std::uint8_t& operator[](Position at) { return bytes_[index_of(at)]; }
    std::uint8_t operator[](Position at) const { return bytes_[index_of(at)]; }

    /// `is_alive` says which bytes stand for a live cell.
    template <class IsAlive>
    int live_neighbours(Position at, IsAlive is_alive) const {
        const auto count = [&](auto byte_at) {
            const auto one = [&](int right, int down) {
                return static_cast<int>(is_alive(byte_at({at.x + right, at.y + down})));
            };
            return one(-1, -1) + one(0, -1) + one(1, -1) + one(-1, 0) + one(1, 0) + one(-1, 1) + one(0, 1) +
                   one(1, 1);
        };
        if (at.x > 0 && at.y > 0 && at.x < size_.width - 1 && at.y < size_.height - 1) {
            return count([this](Position inside) { return (*this)[inside]; });
        }
        return count([this](Position near_edge) { return byte_past_edges(near_edge); });
    }

private:
    std::size_t index_of(Position at) const { return static_cast<std::size_t>(at.y * size_.width + at.x); }

    std::uint8_t byte_past_edges(Position at) const {
        const Position wrapped{(at.x + size_.width) % size_.width, (at.y + size_.height) % size_.height};
        return wraps_ || wrapped == at ? (*this)[wrapped] : 0;
    }

    Size size_;
    bool wraps_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace life
