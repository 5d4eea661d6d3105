#pragma once

#include <functional>
#include <vector>

#include "life/input_source.hpp"
#include "life/shape.hpp"

namespace life {

/// Asks until it has a good answer: a bad one is rejected with the reason, and the question is put again.
/// When input ends, it asks no more and returns nothing. It borrows its source, which must outlive it.
class InputReader {
public:
    explicit InputReader(InputSource& source);

    /// Asks for the kind of edges and then, if the board is finite, for its size.
    std::optional<Shape> ask_shape();

    /// Asks for lines of x y pairs until one is blank. A line with any fault in it adds no cell.
    std::optional<std::vector<Cell>> ask_cells(const Shape& shape);

    /// Asks for one number, 0 or more.
    std::optional<std::uint64_t> ask_generations();

    /// Asks any question. `accept` takes the answer, or throws Error to reject it. False if input ended.
    bool ask(const std::string& question, const std::function<void(const std::string&)>& accept);

private:
    InputSource& source_;
};

}  // namespace life
