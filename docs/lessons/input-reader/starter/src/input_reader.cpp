#include "life/input_reader.hpp"

#include "life/answers.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// Given, for step 6.
[[maybe_unused]] std::vector<Cell> parse_cells(const std::string& text) {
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

/// Given, for step 6: the reason to reject these cells, if one of them is off the board.
[[maybe_unused]] std::optional<std::string> off_the_board(const std::vector<Cell>& cells,
                                                          const Shape& shape) {
    const Area board = Area::of(shape.size);
    for (const Cell& cell : cells) {
        if (shape.is_finite() && !board.contains(cell.position)) {
            return to_string(cell.position) + " is off the board, which runs from (0, 0) to " +
                   to_string(board.bottom_right);
        }
    }
    return std::nullopt;
}

}  // namespace

InputReader::InputReader(InputSource& source) : source_(source) {}

std::optional<std::uint64_t> InputReader::ask_generations() {
    // Write a failing test first.
    return std::nullopt;
}

bool InputReader::ask(const std::string& question, const std::function<void(const std::string&)>& accept) {
    return false;
}

std::optional<Shape> InputReader::ask_shape() {
    return std::nullopt;
}

std::optional<std::vector<Cell>> InputReader::ask_cells(const Shape& shape) {
    return std::nullopt;
}

}  // namespace life
