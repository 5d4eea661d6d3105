#include "system/text.hpp"

#include <algorithm>

namespace life {

std::string printable(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (safe.ends_with('\xC2') && byte >= 0x80 && byte < 0xA0) {  // U+0080 to U+009F are controls too.
            safe.back() = '?';
        } else if (byte < ' ' || byte == 0x7F) {
            safe += letter == '\t' ? ' ' : '?';
        } else {
            safe += letter;
        }
    }
    return safe;
}

std::string_view trimmed(std::string_view text) {
    text.remove_suffix(text.size() - (text.find_last_not_of(" \t\r\n") + 1));
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text;
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::vector<std::string> wrapped_lines(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t length =
            text.size() <= width ? text.size() : std::min(text.rfind(' ', width), width);
        lines.emplace_back(text.substr(0, length));
        text = trimmed(text.substr(length));
    }
    return lines;
}

}  // namespace life
