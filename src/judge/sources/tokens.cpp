#include "judge/sources/tokens.hpp"

#include <algorithm>
#include <cctype>

#include "judge/sources/declarations.hpp"
#include "judge/sources/source_text.hpp"

namespace life::kata {
namespace {

std::size_t length_of_token(std::string_view code) {
    const bool is_number = std::isdigit(static_cast<unsigned char>(code.front())) != 0;
    std::size_t length = 0;
    while (length < code.size() && (is_identifier(code.substr(length, 1)) ||
                                    (is_number && (code[length] == '.' || code[length] == '\'')))) {
        ++length;
    }
    for (const std::string_view sign :
         {"<=>", "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
          "--",  "+=",  "-=",  "*=", "/=", "%=", "&=", "|=", "^=", "->", "::"}) {
        if (length == 0 && code.starts_with(sign)) {
            return sign.size();
        }
    }
    return std::max<std::size_t>(length, 1);
}

/// Whether what code_only() has blanked between two tokens starts with a literal.
bool has_a_literal(std::string_view gap) {
    const std::size_t first = gap.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && (gap[first] == '"' || gap[first] == '\'');
}

}  // namespace

std::vector<Token> placed_tokens_of(const std::string& text) {
    const std::string code = without_directives(code_only(text));
    std::vector<Token> tokens;
    std::size_t end = 0;
    for (std::size_t at = 0; (at = code.find_first_not_of(" \t\r\n", end)) != std::string::npos;) {
        if (has_a_literal(std::string_view(text).substr(end, at - end))) {
            tokens.push_back({"\"", {end, at}});
        }
        end = at + length_of_token(std::string_view(code).substr(at));
        tokens.push_back({code.substr(at, end - at), {at, end}});
    }
    return tokens;
}

std::size_t closing_bracket(const std::vector<Token>& tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t index = open; index < tokens.size(); ++index) {
        const std::string& token = tokens[index].text;
        depth += static_cast<int>(token == "(" || token == "{" || token == "[");
        depth -= static_cast<int>(token == ")" || token == "}" || token == "]");
        if (depth == 0) {
            return index;
        }
    }
    return tokens.size() - 1;
}

}  // namespace life::kata
