#include "judge/advice/compiler_message.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "judge/execution/readable.hpp"
#include "judge/sources/paths.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

using OutputLine = std::vector<std::string>::const_iterator;

/// Builds are given relative paths, so any other path is a system header's.
std::optional<SourceLine> place_at_start_of(const std::string& line) {
    const std::size_t colon = line.find(':');
    const std::string path = line.substr(0, colon);
    const int number = colon == std::string::npos ? 0 : std::atoi(line.substr(colon + 1).c_str());
    if (number == 0 || path.starts_with('/') || path.starts_with(' ') ||
        path.starts_with("In file included")) {
        return std::nullopt;
    }
    return SourceLine{normal_path(path), number};
}

/// g++ says where a template was used before the error. Macros, and clang's templates, come after it.
OutputLine line_that_leads_to_sources(const std::vector<std::string>& lines, OutputLine message) {
    for (auto line = message; line != lines.begin() && !mentions(*std::prev(line), "warning:");) {
        if (--line; place_at_start_of(*line) && mentions(*line, "required from here")) {
            return line;
        }
    }
    return std::find_if(message, lines.end(), [](const std::string& line) {
        return place_at_start_of(line) && mentions(line, "note:");
    });
}

}  // namespace

std::optional<CompilerMessage> first_message(const std::string& output,
                                             const std::vector<std::string_view>& signs) {
    const std::vector<std::string> lines = lines_of(output);
    const auto first =
        std::ranges::find_if(lines, [&](const std::string& line) { return mentions_any(line, signs); });
    if (first == lines.end()) {
        return std::nullopt;
    }
    CompilerMessage message{*first, *first};
    auto shown = place_at_start_of(*first) ? first : line_that_leads_to_sources(lines, first);
    if (shown != lines.end()) {
        message.line = place_at_start_of(*shown);
        message.quote += shown == first ? "" : "\n" + *shown;
        // The line of source, and its caret.
        for (const std::string& line :
             std::span(std::next(shown), std::ranges::next(shown, 3, lines.end()))) {
            if (place_at_start_of(line) || line.starts_with('/')) {
                break;
            }
            message.quote += "\n" + line;
        }
    }
    message.quote = readable(message.quote);
    return message;
}

}  // namespace life::kata
