#include "life/input_reader.hpp"

namespace life {

InputReader::InputReader(InputSource& source) : source_(source) {}
std::optional<Shape> InputReader::ask_shape() {
    return {};
}
std::optional<std::vector<Cell>> InputReader::ask_cells(const Shape&) {
    return {};
}
std::optional<std::uint64_t> InputReader::ask_generations() {
    return {};
}

}  // namespace life
