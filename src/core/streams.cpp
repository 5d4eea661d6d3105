#include "life/streams.hpp"

#include <istream>
#include <ostream>

#include "life/error.hpp"

namespace life {

StreamScreen::StreamScreen(std::ostream& out) : out_(out) {}

void StreamScreen::write_line(const std::string& line) {
    out_ << line << '\n';
}

void StreamScreen::flush() {
    if (!out_.flush()) {
        throw Error("cannot write the output: is the disk full?");
    }
}

StreamInput::StreamInput(std::istream& answers, std::ostream& questions)
    : answers_(answers), questions_(questions) {}

std::optional<std::string> StreamInput::ask(const std::string& question) {
    questions_ << question << '\n' << std::flush;
    std::string line;
    if (!std::getline(answers_, line)) {
        return std::nullopt;
    }
    // A file of answers saved on Windows starts with a byte-order mark, and its lines end in "\r\n".
    if (line.starts_with("\xEF\xBB\xBF")) {
        line.erase(0, 3);
    }
    while (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

void StreamInput::reject(const std::string& reason) {
    questions_ << "Sorry, " << reason << ".\n";
}

}  // namespace life
