#include "life/block_style.hpp"

namespace life {
namespace {

/// One line through a row of blocks. All three lines of the row are the same.
std::string line_through(const std::string& row) {
    std::string line = " ";
    for (const char cell : row) {
        line += cell == 'O' ? "### " : "... ";
    }
    return line;
}

}  // namespace

std::vector<std::string> BlockStyle::draw(const Picture& picture) const {
    const std::string border(line_through(picture.front()).size(), ' ');
    std::vector<std::string> lines{border};
    for (const std::string& row : picture) {
        const std::string line = line_through(row);
        lines.insert(lines.end(), {line, line, line, border});
    }
    return lines;
}

}  // namespace life
