// Getting a pattern's cells onto a board.

#include <fmt/format.h>

#include "life/error.hpp"
#include "life/formats.hpp"

namespace life {

Pattern on_board(Pattern pattern, const Shape& shape) {
    const Area box = pattern.about.shape.is_finite() ? Area::of(pattern.about.shape.size) : pattern.bounds;
    pattern.about.shape = shape;
    if (!shape.is_finite() || pattern.bounds.is_empty()) {
        return pattern;
    }
    const Size size = box.size();
    if (size.width > shape.size.width || size.height > shape.size.height || size.width == INT64_MAX ||
        size.height == INT64_MAX) {
        throw Error(
            fmt::format("a {} pattern does not fit on a {} board", to_string(size), to_string(shape.size)));
    }
    const Position corner{shape.size.width / 2 - size.width / 2, shape.size.height / 2 - size.height / 2};
    const auto moved = [corner, from = box.top_left](Position position) {
        return Position{position.x - from.x + corner.x, position.y - from.y + corner.y};
    };
    pattern.bounds = {moved(pattern.bounds.top_left), moved(pattern.bounds.bottom_right)};
    pattern.for_each_run = [moved, for_each_run = std::move(pattern.for_each_run)](const RunSink& sink) {
        for_each_run([&](Position start, std::int64_t length) { sink(moved(start), length); });
    };
    return pattern;
}

bool fill(Universe& universe, const Pattern& pattern, const KeepGoing& keep_going) {
    std::vector<Cell> batch;
    bool is_going = true;
    const auto place_batch = [&] {
        universe.place(batch);
        batch.clear();
    };
    pattern.for_each_run([&](Position start, std::int64_t length) {
        for (std::int64_t offset = 0; offset < length && is_going; ++offset) {
            batch.push_back({{start.x + offset, start.y}, State::alive});
            if (batch.size() == 256) {
                place_batch();
                is_going = keep_going();
            }
        }
    });
    place_batch();
    return is_going;
}

}  // namespace life
