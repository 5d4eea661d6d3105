#include "life/input_reader.hpp"

#include "life/answers.hpp"
#include "life/error.hpp"

namespace life {
namespace {

std::vector<Cell> parse_cells(const std::string& text, const Shape& shape) {
    const std::vector<std::int64_t> numbers = parse_numbers(text);
    if (numbers.size() % 2 != 0) {
        throw Error("each cell needs an x and a y, such as 3 4");
    }
    const Area board = Area::of(shape.size);
    std::vector<Cell> cells;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        const Position position{numbers[index], numbers[index + 1]};
        if (shape.is_finite() && !board.contains(position)) {
            throw Error(to_string(position) + " is off the board, which runs from (0, 0) to " +
                        to_string(board.bottom_right));
        }
        cells.push_back({position, State::alive});
    }
    return cells;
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

bool InputReader::ask(const std::string& question, const std::function<void(const std::string&)>& accept) {
    while (const std::optional<std::string> answer = source_.ask(question)) {
        try {
            accept(*answer);
            return true;
        } catch (const Error& error) {
            source_.reject(error.what());
        }
    }
    return false;
}

std::optional<Shape> InputReader::ask_shape() {
    Shape shape;
    const auto take_edges = [&](const std::string& text) { shape.edges = parse_edge_kind(text); };
    const auto take_size = [&](const std::string& text) { shape.size = parse_size(text); };
    if (!ask("Edges (infinite, dead or wrapped)?", take_edges)) {
        return std::nullopt;
    }
    if (shape.is_finite() && !ask("Size (width x height)?", take_size)) {
        return std::nullopt;
    }
    return shape;
}

std::optional<std::vector<Cell>> InputReader::ask_cells(const Shape& shape) {
    std::vector<Cell> cells;
    std::vector<Cell> line;
    const auto take_line = [&](const std::string& text) { line = parse_cells(text, shape); };
    while (ask("Live cells (x y, or an empty line to finish)?", take_line)) {
        if (line.empty()) {
            return cells;
        }
        cells.insert(cells.end(), line.begin(), line.end());
    }
    return std::nullopt;
}

std::optional<std::uint64_t> InputReader::ask_generations() {
    std::optional<std::uint64_t> generations;
    ask("How many generations?", [&](const std::string& text) { generations = parse_generations(text); });
    return generations;
}

}  // namespace life
