#include "life/streams.hpp"

namespace life {

StreamScreen::StreamScreen(std::ostream& out) : out_(out) {}
void StreamScreen::write_line(const std::string&) {}
void StreamScreen::flush() {}
StreamInput::StreamInput(std::istream& answers, std::ostream& questions)
    : answers_(answers), questions_(questions) {}
std::optional<std::string> StreamInput::ask(const std::string&) {
    return {};
}
void StreamInput::reject(const std::string&) {}

}  // namespace life
