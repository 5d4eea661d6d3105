#include "formats/trees.hpp"

#include "engines/hashlife/hash_life.hpp"

namespace life {

Pattern pattern_of(const TreePtr& tree, const Metadata& about, Format format) {
    const auto for_each_run = [tree](const RunSink& sink) {
        tree->for_each_strip(whole_plane, [&](Strip strip) {
            while (strip.cells != 0) {
                const Word run = strip.cells & ~(strip.cells + (strip.cells & -strip.cells));
                sink(first_of(strip), std::popcount(run));
                strip.cells ^= run;
            }
        });
    };
    return {about,          format,
            tree->bounds(), static_cast<std::uint64_t>(std::min<Wide>(tree->population(), UINT64_MAX)),
            for_each_run,   tree};
}

TreePtr tree_of(const Pattern& pattern, std::uint64_t memory_mib) {
    if (pattern.tree) {
        return pattern.tree;
    }
    check_engine({"hashlife", memory_mib}, BirthSurvivalRule::conway(), {}, load_of(pattern));
    HashLife holder(BirthSurvivalRule::conway(), memory_mib);
    fill(holder, pattern);
    return holder.tree();
}

Load load_of(const Pattern& pattern) {
    return {pattern.cell_count, pattern.bounds, pattern.tree != nullptr};
}

Pattern moved(Pattern pattern, Position from, Position to) {
    if (from == to || pattern.bounds.is_empty()) {
        return pattern;
    }
    const auto move = [from, to](Position position) {
        return Position{position.x - from.x + to.x, position.y - from.y + to.y};
    };
    pattern.tree = nullptr;
    pattern.bounds = {move(pattern.bounds.top_left), move(pattern.bounds.bottom_right)};
    pattern.for_each_run = [move, for_each_run = std::move(pattern.for_each_run)](const RunSink& sink) {
        for_each_run([&](Position start, std::int64_t length) { sink(move(start), length); });
    };
    return pattern;
}

}  // namespace life
