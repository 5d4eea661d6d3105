#include "terminal/editor.hpp"

#include <algorithm>

#include "life/edges.hpp"
#include "life/error.hpp"

namespace life::terminal {

Editor::Editor(Playback& playback, std::uint64_t seed) : playback_(playback), seed_(seed) {}

void Editor::paint(const std::vector<Position>& cells, State state, bool continues_stroke) {
    const auto edges = make_edges(scene().about.shape);
    std::vector<Position> painted;
    for (const Position cell : cells) {
        const auto on_board = edges->locate(cell);
        if (!on_board) {
            throw Error("that goes off the board");
        }
        painted.push_back(*on_board);
    }
    std::ranges::sort(painted);
    painted.erase(std::unique(painted.begin(), painted.end()), painted.end());
    std::vector<Position> live;
    if (state == State::alive) {
        std::ranges::set_union(scene().live, painted, std::back_inserter(live));
    } else {
        std::ranges::set_difference(scene().live, painted, std::back_inserter(live));
    }
    playback_.edit(make_scene(scene().about, std::move(live), ++last_drawing_), continues_stroke);
}

void Editor::randomise(Area area) {
    const Metadata about{scene().about.rule, scene().about.shape, 0, "random"};
    if (about.shape.is_finite()) {
        const Position last = Area::of(about.shape.size).bottom_right;
        area = {{std::max<std::int64_t>(area.top_left.x, 0), std::max<std::int64_t>(area.top_left.y, 0)},
                {std::min(area.bottom_right.x, last.x), std::min(area.bottom_right.y, last.y)}};
    }
    if (area.is_empty()) {
        throw Error("the board is out of view: press f to see it");
    }
    std::vector<Position> live = positions_of(random_pattern(area.size(), 0.35, seed_++));
    for (Position& cell : live) {
        cell = {area.top_left.x + cell.x, area.top_left.y + cell.y};
    }
    playback_.edit(make_scene(about, std::move(live)));
}

void Editor::clear() {
    playback_.edit(make_scene({scene().about.rule, scene().about.shape}, {}));
}

void Editor::set_rule(const RuleAndBoard& choice) {
    playback_.edit(scene_on(choice.shape.value_or(scene().about.shape), choice.rule));
}

void Editor::set_shape(const Shape& shape) {
    playback_.edit(scene_on(shape, scene().about.rule));
}

ScenePtr Editor::scene_on(const Shape& shape, const BirthSurvivalRule& rule) const {
    Pattern pattern = pattern_of(playback_.scene());
    if (shape.size != pattern.about.shape.size) {
        pattern.about.shape = {};  // Only the live cells need to fit the new size, and not the old margins.
    }
    pattern = on_board(pattern, shape);
    pattern.about.rule = rule;
    return make_scene(pattern.about, positions_of(pattern), scene().drawing);
}

void Editor::open(const Pattern& pattern) {
    playback_.check_runnable(pattern.about, pattern.cell_count);
    playback_.edit(make_scene(pattern.about, positions_of(pattern)));
}

bool Editor::has_unsaved_drawing() const {
    return scene().drawing != 0 && scene().drawing != saved_drawing_;
}

void Editor::mark_saved() {
    saved_drawing_ = scene().drawing;
}

}  // namespace life::terminal
