#include "analysis/explanation_report.hpp"

#include <algorithm>

#include "analysis/json.hpp"
#include "embedded/stepper_page.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life {
namespace {

std::string row_text(const Matrix& matrix, std::size_t y, const ExplainedStep& step) {
    std::string text;
    for (std::size_t x = 0; x < matrix[y].size(); ++x) {
        const Position at{static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
        const char* brackets = step.cell == at                               ? "[]"
                               : std::ranges::count(step.neighbours, at) > 0 ? "()"
                                                                             : "  ";
        text +=
            formatted("{}{}{}", brackets[0], matrix[y][x] ? std::to_string(*matrix[y][x]) : ".", brackets[1]);
    }
    return text;
}

}  // namespace

std::vector<std::string> step_as_lines(const Explanation& explanation, std::size_t index, std::size_t width) {
    const ExplainedStep& step = explanation.steps.at(index);
    std::vector<std::string> lines{
        formatted("Step {} of {}: {}", index + 1, explanation.steps.size(), step.phase)};
    for (std::size_t line = 1; line <= explanation.pseudocode.size(); ++line) {
        lines.push_back((line == step.line ? "> " : "  ") + explanation.pseudocode[line - 1]);
    }
    lines.emplace_back();
    const std::size_t board_width =
        step.board.empty() ? 0 : std::max<std::size_t>(3 * step.board.front().size(), 6) + 4;
    lines.push_back(step.side.empty() ? " board"
                                      : formatted("{:<{}} {}", " board", board_width, explanation.side_name));
    for (std::size_t y = 0; y < step.board.size(); ++y) {
        const std::string row = row_text(step.board, y, step);
        lines.push_back(
            step.side.empty() ? row : formatted("{:<{}}{}", row, board_width, row_text(step.side, y, step)));
    }
    lines.emplace_back();
    std::ranges::copy(wrapped_lines(step.text, width), std::back_inserter(lines));
    return lines;
}

std::string explanation_as_html(const Explanation& explanation) {
    std::string page(embedded::stepper_page);  // The word EXPLANATION stands where the data goes.
    return page.replace(page.find("EXPLANATION"), std::string_view("EXPLANATION").size(),
                        stepper_data(explanation));
}

}  // namespace life
