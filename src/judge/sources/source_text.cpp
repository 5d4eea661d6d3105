#include "judge/sources/source_text.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"

namespace life::kata {
namespace {

constexpr const char* white_space = " \t\r\n";

bool is_name_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::size_t just_after(const std::string& text, const std::string& mark, std::size_t from) {
    const std::size_t found = text.find(mark, from);
    return found == std::string::npos ? text.size() : found + mark.size();
}

/// Where the comment or literal that starts here ends, or `at` if none starts here.
std::size_t end_of_non_code(const std::string& text, std::size_t at) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.starts_with("//")) {
        return std::min(text.find('\n', at), text.size());
    }
    if (rest.starts_with("/*")) {
        return just_after(text, "*/", at + 2);
    }
    if (rest.starts_with('"') && at > 0 && text[at - 1] == 'R') {
        return just_after(text, ")" + text.substr(at + 1, text.find('(', at) - at - 1) + "\"", at + 1);
    }
    const bool separates_digits = at > 0 && is_name_letter(text[at - 1]);
    if (rest.starts_with('"') || (rest.starts_with('\'') && !separates_digits)) {
        std::size_t end = at + 1;
        while (end < text.size() && text[end] != text[at] && text[end] != '\n') {
            end += text[end] == '\\' ? 2U : 1U;
        }
        return std::min(end + 1, text.size());
    }
    return at;
}

/// Where the body that follows these closing brackets ends, or `close` if none does.
std::size_t end_of_body(const std::string& code, const std::string& name, std::size_t close) {
    const bool is_loop = name == "for" || name == "while";
    const std::size_t next = is_loop ? find_unbracketed(code, "{;", close + 1)
                                     : std::min(code.find_first_of("(){},;=.?", close + 1), code.size());
    if (next < code.size() && code[next] == '{') {
        return find_unbracketed(code, "}", next + 1);
    }
    return is_loop ? next : close;
}

std::string name_before(const std::string& code, std::size_t bracket) {
    const std::size_t end = bracket == 0 ? 0 : code.find_last_not_of(white_space, bracket - 1) + 1;
    std::size_t start = end;
    while (start > 0 && is_name_letter(code[start - 1])) {
        --start;
    }
    return code.substr(start, end - start);
}

int lines_between(const std::string& code, std::size_t from, std::size_t to) {
    return static_cast<int>(std::ranges::count(std::string_view(code).substr(from, to - from), '\n'));
}

}  // namespace

std::string code_only(const std::string& text) {
    std::string code = text;
    for (std::size_t at = text.find_first_of("/\"'"); at != std::string::npos;) {
        const std::size_t end = end_of_non_code(text, at);
        const bool is_include = text[at] == '"' && name_before(code, at) == "include";
        for (std::size_t start = at; start < end && !is_include;) {
            const std::size_t length = std::min(text.find('\n', start), end) - start;
            code.replace(start, length, length, ' ');
            start += length + 1;
        }
        at = text.find_first_of("/\"'", std::max(end, at + 1));
    }
    return code;
}

std::size_t find_unbracketed(const std::string& code, std::string_view signs, std::size_t from) {
    int depth = 0;
    for (std::size_t at = code.find_first_of("(){}[],;", from); at != std::string::npos;
         at = code.find_first_of("(){}[],;", at + 1)) {
        if (depth <= 0 && signs.find(code[at]) != std::string_view::npos) {
            return at;
        }
        depth += code[at] == '(' || code[at] == '{' || code[at] == '[' ? 1 : 0;
        depth -= code[at] == ')' || code[at] == '}' || code[at] == ']' ? 1 : 0;
    }
    return code.size();
}

std::vector<std::string> tokens_of(const std::string& text) {
    std::vector<std::string> tokens;
    char before = ' ';
    for (const char letter : code_only(text)) {
        if (is_name_letter(letter) && is_name_letter(before)) {
            tokens.back() += letter;
        } else if (std::isspace(static_cast<unsigned char>(letter)) == 0) {
            tokens.emplace_back(1, letter);
        }
        before = letter;
    }
    return tokens;
}

bool is_identifier(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_name_letter);
}

std::string without_spaces(std::string_view text) {
    std::string dense(text);
    std::erase_if(dense, [](unsigned char letter) { return std::isspace(letter) != 0; });
    return dense;
}

std::string line_of(const std::string& text, int number) {
    const std::vector<std::string> lines = lines_of(text);
    const auto index = static_cast<std::size_t>(number - 1);
    return index < lines.size() ? std::string(trimmed(lines[index])) : "";
}

int line_number_at(const std::string& text, std::size_t offset) {
    return 1 + lines_between(text, 0, offset);
}

std::vector<Call> calls_in(const std::string& text) {
    const std::string code = code_only(text);
    std::vector<Call> calls;
    int line = 1;
    std::size_t counted = 0;
    for (std::size_t open = code.find('('); open != std::string::npos; open = code.find('(', open + 1)) {
        line += lines_between(code, counted, open);
        counted = open;
        Call call{.name = name_before(code, open), .first_line = line};
        if (call.name.empty()) {
            continue;
        }
        std::size_t close = open;
        do {
            const std::size_t start = close + 1;
            close = find_unbracketed(code, ",)", start);
            call.arguments.emplace_back(trimmed(std::string_view(text).substr(start, close - start)));
        } while (close < code.size() && code[close] == ',');
        const std::size_t end = end_of_body(code, call.name, close);
        call.last_line = line + lines_between(code, open, end);
        if (end > close) {
            call.body = code.substr(close + 1, end - close);
        }
        calls.push_back(std::move(call));
    }
    return calls;
}

std::optional<Call> definition_around(const std::string& text, int line) {
    for (const Call& call : calls_in(text)) {
        if (call.body && call.spans(line)) {
            return call;
        }
    }
    return std::nullopt;
}

}  // namespace life::kata
