#include "text/strings.hpp"

#include <algorithm>

namespace life {

std::string_view trimmed(std::string_view text) {
    text.remove_suffix(text.size() - (text.find_last_not_of(" \t\r\n") + 1));
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string& part = parts.emplace_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

bool mentions_any(std::string_view text, const std::vector<std::string_view>& choices) {
    return std::ranges::any_of(choices, [&](std::string_view words) { return mentions(text, words); });
}

std::string replaced(std::string_view text, std::string_view old_text, std::string_view new_text) {
    std::string result;
    for (std::size_t at = text.find(old_text); at != std::string_view::npos; at = text.find(old_text)) {
        result.append(text.substr(0, at)).append(new_text);
        text.remove_prefix(at + old_text.size());
    }
    return result.append(text);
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
