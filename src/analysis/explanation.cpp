#include "analysis/explanation.hpp"

#include <algorithm>

#include "analysis/narration.hpp"
#include "engines/catalogue.hpp"
#include "life/edges.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life {
namespace {

Matrix matrix_of(Size size, const std::function<std::optional<int>(Position)>& value_at) {
    Matrix matrix;
    for (std::int64_t y = 0; y < size.height && value_at; ++y) {
        matrix.emplace_back();
        for (std::int64_t x = 0; x < size.width; ++x) {
            matrix.back().push_back(value_at({x, y}));
        }
    }
    return matrix;
}

Matrix matrix_of(const Pattern& pattern) {
    Matrix matrix = matrix_of(pattern.about.shape.size, [](Position) { return 0; });
    pattern.for_each_run([&](Position start, std::int64_t length) {
        std::fill_n(matrix.at(static_cast<std::size_t>(start.y)).begin() + start.x, length, 1);
    });
    return matrix;
}

std::string rule_applied(const StepEvent& event, const Rule& rule) {
    if (const std::string name = to_string(rule); name != to_string(BirthSurvivalRule::conway())) {
        const char* fate =
            event.was_alive ? (event.lives ? "survives" : "dies") : (event.lives ? "is born" : "stays dead");
        return formatted("Under the rule {} it {}.", name, fate);
    }
    if (!event.was_alive) {
        return event.lives ? "Reproduction: with exactly three it is born."
                           : "Reproduction needs exactly three, so it stays dead.";
    }
    if (event.lives) {
        return "Survival: with two or three it survives.";
    }
    return event.neighbours < 2 ? "Underpopulation: with fewer than two it dies."
                                : "Overpopulation: with more than three it dies.";
}

ExplainedStep step_for(const StepEvent& event, const EngineState& state, const Narration& narration,
                       const Metadata& about) {
    const Narration::Step& wording = narration.steps.at(event.kind);
    ExplainedStep step{wording.phase, wording.describe(event, event.cell ? state.board(*event.cell) : 0),
                       matrix_of(about.shape.size, state.board), matrix_of(about.shape.size, state.side),
                       event.cell};
    step.line = wording.line;
    if (event.kind == StepEvent::Kind::decided) {
        step.count = event.neighbours;
        step.text = formatted("{} is {}, with {} live neighbour{}. {} {}", to_string(*event.cell),
                              event.was_alive ? "live" : "dead", event.neighbours,
                              event.neighbours == 1 ? "" : "s", rule_applied(event, about.rule), step.text);
    }
    if (event.kind == StepEvent::Kind::decided || event.kind == StepEvent::Kind::voted) {
        const auto edges = make_edges(about.shape);
        for (const Position neighbour : event.cell->neighbours()) {
            if (const auto on_board = edges->locate(neighbour)) {
                step.neighbours.push_back(*on_board);
            }
        }
    }
    return step;
}

void record_decision(const StepEvent& event, Matrix& next) {
    if (event.kind == StepEvent::Kind::decided) {
        next.at(static_cast<std::size_t>(event.cell->y)).at(static_cast<std::size_t>(event.cell->x)) =
            event.lives ? 1 : 0;
    }
}

Pattern on_a_small_board(const Pattern& pattern) {
    const bool is_finite = pattern.about.shape.is_finite();
    const Size size = is_finite ? pattern.about.shape.size : pattern.bounds.size();
    const std::int64_t margins = is_finite ? 0 : 2;
    if (std::max(size.width, size.height) > longest_explained_side - margins) {
        throw Error(formatted("{0} is too big to explain: the limit is a board of {1}x{1}{2}",
                              to_string(size), longest_explained_side,
                              is_finite ? "" : ", including a border of dead cells"));
    }
    if (is_finite) {
        return pattern;
    }
    check_engine({}, pattern.about.rule, {});  // Refuses a rule that an infinite board cannot run.
    return on_board(pattern, {EdgeKind::dead, {size.width + margins, size.height + margins}});
}

}  // namespace

Explanation explain(const Pattern& pattern, const std::string& engine) {
    const Narration narration = narration_for(engine);
    const Pattern placed = on_a_small_board(pattern);
    const Metadata& about = placed.about;
    Explanation explanation{engine, narration.pseudocode, narration.side_name, narration.legend, {{}}};
    Matrix next = matrix_of(about.shape.size, [](Position) { return std::nullopt; });
    const auto universe = make_observed_universe(
        {engine}, about.rule, about.shape, [&](const StepEvent& event, const EngineState& state) {
            explanation.steps.push_back(step_for(event, state, narration, about));
            if (narration.builds_next) {
                record_decision(event, next);
                explanation.steps.back().next = next;
            }
        });
    explanation.steps.front() = {
        "start",
        formatted("These steps show how the {} engine computes one generation. {}", engine, narration.idea),
        matrix_of(placed)};
    fill(*universe, placed);
    universe->advance(1, always);
    const auto is_live = [&](Position at) { return static_cast<int>(universe->cells_in({at, at}).size()); };
    explanation.steps.push_back(
        {"done", "This is the next generation.", matrix_of(about.shape.size, is_live)});
    return explanation;
}

}  // namespace life
