#include "judge/reporting/text_style.hpp"

#include <span>

#include "judge/execution/readable.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

std::string word_for(Light light) {
    return light == Light::red ? "RED" : light == Light::amber ? "AMBER" : "GREEN";
}

std::string on_colour_of(Light light, const std::string& text) {
    const int colour = light == Light::red ? 41 : light == Light::amber ? 43 : 42;
    return formatted("\x1B[30;{}m{}\x1B[0m", colour, text);
}

}  // namespace

std::string light_badge(Light light, const TextStyle& style) {
    return style.has_colour ? on_colour_of(light, " " + word_for(light) + " ") : word_for(light);
}

std::string light_letter(Light light, const TextStyle& style) {
    const std::string letter = word_for(light).substr(0, 1);
    return style.has_colour ? on_colour_of(light, letter) : letter;
}

std::string quoted_lines(const std::string& evidence, std::size_t most_lines) {
    // Of a long failure, the line-by-line difference is the part that can be read.
    const std::size_t diff = evidence.find("With diff:");
    const std::string shown = diff > evidence.size() || diff < 400
                                  ? evidence
                                  : evidence.substr(0, evidence.find('\n') + 1) + evidence.substr(diff);
    const std::vector<std::string> lines =
        lines_of(readable(shown.substr(0, shown.find_last_not_of(" \n") + 1)));
    std::string text;
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_lines))) {
        text += line.empty() ? "\n" : "    " + printable(line) + "\n";
    }
    return text + (lines.size() > most_lines ? "    ...\n" : "");
}

std::string wrapped_prose(const std::string& prose, const TextStyle& style) {
    std::string text;
    for (const std::string& line : lines_of(prose)) {
        const bool is_kept = line.empty() || line.starts_with(' ');
        for (const std::string& part : is_kept ? std::vector{line} : wrapped_lines(line, style.width)) {
            text += printable(part) + "\n";
        }
    }
    return text;
}

}  // namespace life::kata
