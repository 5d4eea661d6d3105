#include "life/input_reader.hpp"

#include "life/answers.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// Asks until `parse` takes an answer without throwing Error, and returns the value that `parse` gave.
template <class Value>
std::optional<Value> ask_for(InputSource& source, const std::string& question,
                             const std::function<Value(const std::string&)>& parse) {
    while (const std::optional<std::string> answer = source.ask(question)) {
        try {
            return parse(*answer);
        } catch (const Error& error) {
            source.reject(error.what());
        }
    }
    return std::nullopt;
}

std::vector<Cell> parse_cells(const std::string& text) {
    const std::vector<std::int64_t> numbers = parse_numbers(text);
    if (numbers.size() % 2 != 0) {
        throw Error("each cell needs an x and a y, such as 3 4");
    }
    std::vector<Cell> cells;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        cells.push_back({{numbers[index], numbers[index + 1]}, State::alive});
    }
    return cells;
}

/// The reason to reject these cells, if one of them is off the board.
std::optional<std::string> off_the_board(const std::vector<Cell>& cells, const Shape& shape) {
    const Area board = Area::of(shape.size);
    for (const Cell& cell : cells) {
        if (shape.is_finite() && !board.contains(cell.position)) {
            return to_string(cell.position) + " is off the board, which runs from (0, 0) to " +
                   to_string(board.bottom_right);
        }
    }
    return std::nullopt;
}

std::uint64_t parse_generations(const std::string& text) {
    const std::vector<std::int64_t> numbers = parse_numbers(text);
    if (numbers.size() != 1 || numbers.front() < 0) {
        throw Error("give one number, 0 or more");
    }
    return static_cast<std::uint64_t>(numbers.front());
}

}  // namespace

InputReader::InputReader(InputSource& source) : source_(source) {}

std::optional<Shape> InputReader::ask_shape() {
    const auto edges = ask_for<EdgeKind>(source_, "Edges (infinite, dead or wrapped)?", parse_edge_kind);
    if (!edges) {
        return std::nullopt;
    }
    if (*edges == EdgeKind::infinite) {
        return Shape{EdgeKind::infinite};
    }
    const auto size = ask_for<Size>(source_, "Size (width x height)?", parse_size);
    if (!size) {
        return std::nullopt;
    }
    return Shape{*edges, *size};
}

std::optional<std::vector<Cell>> InputReader::ask_cells(const Shape& shape) {
    const std::string question = "Live cells (x y, or an empty line to finish)?";
    std::vector<Cell> cells;
    while (const auto line = ask_for<std::vector<Cell>>(source_, question, parse_cells)) {
        if (line->empty()) {
            return cells;
        }
        if (const std::optional<std::string> reason = off_the_board(*line, shape)) {
            source_.reject(*reason);
        } else {
            cells.insert(cells.end(), line->begin(), line->end());
        }
    }
    return std::nullopt;
}

std::optional<std::uint64_t> InputReader::ask_generations() {
    return ask_for<std::uint64_t>(source_, "How many generations?", parse_generations);
}

bool InputReader::ask(const std::string& question, const std::function<void(const std::string&)>& accept) {
    const auto parse = [&accept](const std::string& text) {
        accept(text);
        return text;
    };
    return ask_for<std::string>(source_, question, parse).has_value();
}

}  // namespace life
