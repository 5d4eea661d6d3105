// Getting a pattern's cells onto a board.

#include "engines/fast_universe.hpp"
#include "formats/trees.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life {
namespace {

bool fill_fast(FastUniverse& universe, const Pattern& pattern, const KeepGoing& keep_going) {
    if (const TreePtr tree = underlying_tree(pattern)) {
        universe.place_tree(tree);
        return true;
    }
    Strips batch;
    bool is_going = true;
    pattern.for_each_run([&](Position start, std::int64_t length) {
        for (std::int64_t done = 0; done < length && is_going;) {
            if (batch.size() == 1024) {
                universe.set_cells(batch, State::alive);
                batch.clear();
                is_going = keep_going();
            }
            done += add_to_strips(batch, {start.x + done, start.y}, length - done);
        }
    });
    universe.set_cells(batch, State::alive);
    return is_going;
}

}  // namespace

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
            formatted("a {} pattern does not fit on a {} board", to_string(size), to_string(shape.size)));
    }
    const Position corner{shape.size.width / 2 - size.width / 2, shape.size.height / 2 - size.height / 2};
    return moved(std::move(pattern), box.top_left, corner);
}

std::unique_ptr<Universe> make_universe(const EngineChoice& engine, const Pattern& pattern) {
    auto universe = make_universe_for(engine, pattern.about.rule, pattern.about.shape, summary_of(pattern));
    fill(*universe, pattern);
    return universe;
}

bool fill(Universe& universe, const Pattern& pattern, const KeepGoing& keep_going) {
    if (auto* fast = dynamic_cast<FastUniverse*>(&universe)) {
        return fill_fast(*fast, pattern, keep_going);
    }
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
