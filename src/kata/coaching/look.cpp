#include "kata/coaching/look.hpp"

#include <span>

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

std::string lamp(Light light, const Look& look) {
    return look.has_colour ? on_colour_of(light, " " + word_for(light) + " ") : word_for(light);
}

std::string small_lamp(Light light, const Look& look) {
    const std::string letter = word_for(light).substr(0, 1);
    return look.has_colour ? on_colour_of(light, letter) : letter;
}

std::string quoted_lines(const std::string& evidence) {
    // Of a long failure, the line-by-line difference is the part that can be read.
    const std::size_t diff = evidence.find("With diff:");
    const std::string shown = diff > evidence.size() || diff < 400
                                  ? evidence
                                  : evidence.substr(0, evidence.find('\n') + 1) + evidence.substr(diff);
    constexpr std::size_t most_lines = 20;
    const std::vector<std::string> lines = lines_of(trimmed(shown));
    std::string text;
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_lines))) {
        text += line.empty() ? "\n" : "    " + printable(line.substr(0, 300)) + "\n";
    }
    return text + (lines.size() > most_lines ? "    ...\n" : "");
}

std::string paragraphs(const std::string& prose, const Look& look) {
    std::string text;
    for (const std::string& line : lines_of(prose)) {
        const bool is_kept = line.empty() || line.starts_with(' ');
        for (const std::string& part : is_kept ? std::vector{line} : wrapped_lines(line, look.width)) {
            text += printable(part) + "\n";
        }
    }
    return text;
}

}  // namespace life::kata
