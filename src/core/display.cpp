#include "life/display.hpp"

namespace life {

Display::Display(Screen& screen, const Style& style) : screen_(screen), style_(style) {}
void Display::show(const std::string&, const Area&, const std::vector<Position>&) {}

}  // namespace life
