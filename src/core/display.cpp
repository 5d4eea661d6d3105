#include "life/display.hpp"

namespace life {
namespace {

Picture picture_of(const Area& window, const std::vector<Position>& live) {
    const std::string dead_row(static_cast<std::size_t>(window.size().width), '.');
    Picture picture(static_cast<std::size_t>(window.size().height), dead_row);
    for (const Position position : live) {
        if (window.contains(position)) {
            const auto row = static_cast<std::size_t>(position.y - window.top_left.y);
            const auto column = static_cast<std::size_t>(position.x - window.top_left.x);
            picture[row][column] = 'O';
        }
    }
    return picture;
}

}  // namespace

Display::Display(Screen& screen, const Style& style) : screen_(screen), style_(style) {}

void Display::show(const std::string& title, const Area& window, const std::vector<Position>& live) {
    screen_.write_line(title);
    if (window.is_empty()) {
        screen_.write_line("(empty)");
    } else if (window.size().width > longest_side || window.size().height > longest_side) {
        screen_.write_line("(too large to draw)");
    } else {
        for (const std::string& line : style_.draw(picture_of(window, live))) {
            screen_.write_line(line);
        }
    }
    screen_.write_line("");
    screen_.flush();
}

}  // namespace life
