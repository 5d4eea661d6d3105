#pragma once

#include <string>
#include <vector>

namespace life::kata {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool holds(const Span& inner) const { return begin <= inner.begin && inner.end <= end; }
};

struct Token {
    std::string text;
    Span span;
};

/// The names, numbers and whole operators of the code, with where each is. Directives are left out, and a
/// string or a character is the one token `"`.
std::vector<Token> placed_tokens_of(const std::string& text);

/// The index of the bracket that closes the one at `open`, or else the last index.
std::size_t closing_bracket(const std::vector<Token>& tokens, std::size_t open);

}  // namespace life::kata
