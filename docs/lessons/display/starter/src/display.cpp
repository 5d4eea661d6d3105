#include "life/display.hpp"

namespace life {

Display::Display(Screen& screen, const Style& style) : screen_(screen), style_(style) {}

void Display::show(const std::string& title, const Area& window, const std::vector<Position>& live) {
    // Write a failing test first.
}

}  // namespace life
