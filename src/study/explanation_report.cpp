#include "study/explanation_report.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "study/stepper_page.hpp"
#include "system/text.hpp"

namespace life {
namespace {

std::string row_text(const Matrix& matrix, std::size_t y, const ExplainedStep& step) {
    std::string text;
    for (std::size_t x = 0; x < matrix[y].size(); ++x) {
        const Position at{static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
        const char* brackets = step.cell == at                               ? "[]"
                               : std::ranges::count(step.neighbours, at) > 0 ? "()"
                                                                             : "  ";
        text += fmt::format("{}{}{}", brackets[0], matrix[y][x] ? std::to_string(*matrix[y][x]) : ".",
                            brackets[1]);
    }
    return text;
}

template <class Item, class Convert>
std::string json_list(const std::vector<Item>& items, Convert convert, const char* separator = ",") {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), convert);
    return fmt::format("[{}]", fmt::join(texts, separator));
}

std::string number_json(std::optional<int> number) {
    return number ? std::to_string(*number) : "null";
}

std::string position_json(Position at) {
    return fmt::format("[{},{}]", at.x, at.y);
}

std::string matrix_json(const Matrix& matrix) {
    return json_list(matrix, [](const auto& row) { return json_list(row, number_json); });
}

}  // namespace

std::vector<std::string> step_as_lines(const Explanation& explanation, std::size_t index, std::size_t width) {
    const ExplainedStep& step = explanation.steps.at(index);
    std::vector<std::string> lines{
        fmt::format("Step {} of {}: {}", index + 1, explanation.steps.size(), step.phase)};
    for (std::size_t line = 1; line <= explanation.pseudocode.size(); ++line) {
        lines.push_back((line == step.line ? "> " : "  ") + explanation.pseudocode[line - 1]);
    }
    lines.emplace_back();
    const std::size_t board_width =
        step.board.empty() ? 0 : std::max<std::size_t>(3 * step.board.front().size(), 6) + 4;
    lines.push_back(step.side.empty()
                        ? " board"
                        : fmt::format("{:<{}} {}", " board", board_width, explanation.side_name));
    for (std::size_t y = 0; y < step.board.size(); ++y) {
        const std::string row = row_text(step.board, y, step);
        lines.push_back(step.side.empty()
                            ? row
                            : fmt::format("{:<{}}{}", row, board_width, row_text(step.side, y, step)));
    }
    lines.emplace_back();
    std::ranges::copy(wrapped_lines(step.text, width), std::back_inserter(lines));
    return lines;
}

std::string explanation_as_json(const Explanation& explanation) {
    const auto step_json = [&](const ExplainedStep& step) {
        return fmt::format(
            R"({{"phase": "{}", "text": "{}", "board": {}, "side": {}, "cell": {}, "neighbours": {}, "count": {}, "line": {}, "pseudocode": "{}"}})",
            step.phase, step.text, matrix_json(step.board),
            step.side.empty() ? "null" : matrix_json(step.side),
            step.cell ? position_json(*step.cell) : "null", json_list(step.neighbours, position_json),
            number_json(step.count), step.line, step.line == 0 ? "" : explanation.pseudocode[step.line - 1]);
    };
    return json_list(explanation.steps, step_json, ",\n ") + "\n";
}

std::string explanation_as_html(const Explanation& explanation) {
    const std::string data =
        fmt::format(R"({{"engine": "{}", "sideName": "{}", "pseudocode": ["{}"], "steps": {}}})",
                    explanation.engine, explanation.side_name, fmt::join(explanation.pseudocode, R"(", ")"),
                    explanation_as_json(explanation));
    std::string page = stepper_page;
    return page.replace(page.find("EXPLANATION"), std::string_view("EXPLANATION").size(), data);
}

}  // namespace life
