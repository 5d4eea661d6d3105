#include "judge/mutation/mutants.hpp"

#include <algorithm>

#include "judge/sources/source_text.hpp"
#include "judge/sources/switched_code.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

const std::map<std::string, std::string> swaps{
    {"<", "<="},  {"<=", "<"},  {">", ">="},       {">=", ">"},      {"==", "!="}, {"!=", "=="},
    {"&&", "||"}, {"||", "&&"}, {"and", "or"},     {"or", "and"},    {"+", "-"},   {"-", "+"},
    {"+=", "-="}, {"-=", "+="}, {"true", "false"}, {"false", "true"}};

/// A statement that starts with one of these is no call or assignment.
const std::set<std::string> statement_keywords{
    "break",  "case",  "catch", "const", "constexpr", "continue", "default",
    "do",     "else",  "for",   "goto",  "if",        "return",   "static_assert",
    "switch", "throw", "try",   "using", "while",     "auto",     "assert"};

/// "" unless it is a small decimal integer.
std::string other_integer(const std::string& token) {
    const std::size_t digits = std::min(token.find_first_not_of("0123456789"), token.size());
    if (digits == 0 || digits > 9 || token.find_first_not_of("uUlL", digits) != std::string::npos) {
        return "";
    }
    const int value = std::stoi(token);
    return std::to_string(value == 1 ? 0 : value + 1) + token.substr(digits);
}

class Mutator {
public:
    Mutator(const std::string& path, const std::string& text, std::vector<Mutant>& mutants)
        : path_(path), text_(text), tokens_(placed_tokens_of(text)), mutants_(mutants) {}

    void mutate_body(const Span& body) {
        for (std::size_t index = 1; index + 1 < tokens_.size(); ++index) {
            if (body.holds(tokens_[index - 1].span) && body.holds(tokens_[index].span)) {
                note_brackets(index);
                delete_statement(index);
                negate_condition(index);
                change_token(index);
            }
        }
    }

private:
    const std::string& at(std::size_t index) const {
        return tokens_[std::min(index, tokens_.size() - 1)].text;
    }

    void note_brackets(std::size_t index) {
        if ((at(index) == "if" || at(index) == "for" || at(index) == "while") && at(index + 1) == "(") {
            end_of_heading_ = std::max(end_of_heading_, closing_bracket(tokens_, index + 1));
        }
        if (index > end_of_arguments_) {
            end_of_arguments_ = end_of_template_arguments(index).value_or(end_of_arguments_);
        }
    }

    /// If this token is the '<' of a template, and not a comparison.
    std::optional<std::size_t> end_of_template_arguments(std::size_t open) const {
        int depth = 0;
        for (std::size_t index = open; at(open) == "<" && index < tokens_.size(); ++index) {
            const std::string& token = at(index);
            depth +=
                static_cast<int>(token == "<") - static_cast<int>(token == ">") - (token == ">>" ? 2 : 0);
            if (depth <= 0) {
                return index;
            }
            index = token == "(" ? closing_bracket(tokens_, index) : index;
            if (!is_identifier(token) && !mentions(" < > >> :: , * & ( ", " " + token + " ")) {
                break;
            }
        }
        return std::nullopt;
    }

    void change_token(std::size_t index) {
        const bool joins_text =
            at(index).starts_with('+') && (at(index - 1) == "\"" || at(index + 1) == "\"");
        const std::string other = swaps.contains(at(index)) ? swaps.at(at(index)) : other_integer(at(index));
        if (!other.empty() && index > end_of_arguments_ && !joins_text && at(index - 1) != "auto") {
            mutants_.push_back({path_, tokens_[index].span, other});
        }
    }

    void negate_condition(std::size_t index) {
        if (at(index) == "if" && at(index + 1) == "(") {
            const Span brackets{tokens_[index + 1].span.begin,
                                tokens_[closing_bracket(tokens_, index + 1)].span.end};
            mutants_.push_back(
                {path_, brackets, "(!" + text_.substr(brackets.begin, brackets.end - brackets.begin) + ")"});
        }
    }

    void delete_statement(std::size_t first) {
        const bool follows_a_statement =
            first > end_of_heading_ &&
            (mentions(";{}", at(first - 1)) || at(first - 1) == "else" || first - 1 == end_of_heading_);
        const bool starts_well =
            is_identifier(at(first)) || at(first) == "++" || at(first) == "--" || at(first) == "*";
        if (!follows_a_statement || !starts_well || statement_keywords.contains(at(first)) ||
            declares(first)) {
            return;
        }
        std::size_t last = first;
        while (last + 1 < tokens_.size() && !mentions(";})", at(last))) {
            last = (mentions("({[", at(last)) ? closing_bracket(tokens_, last) : last) + 1;
        }
        if (at(last) == ";" && last < tokens_.size()) {
            mutants_.push_back({path_, {tokens_[first].span.begin, tokens_[last].span.end}, ";"});
        }
    }

    /// Whether a type's name starts here, and another name follows it.
    bool declares(std::size_t first) const {
        std::size_t next = first + 1;
        while (next < tokens_.size() && (at(next) == "::" || end_of_template_arguments(next))) {
            next = at(next) == "::" ? next + 2 : end_of_template_arguments(next).value_or(next) + 1;
        }
        return is_identifier(at(first)) && (is_identifier(at(next)) || at(next) == "&" || at(next) == "*");
    }

    const std::string& path_;
    const std::string& text_;
    std::vector<Token> tokens_;
    std::vector<Mutant>& mutants_;
    /// The indexes of the last ')' of an if or a loop, and of the last '>' of a template, that have been
    /// seen.
    std::size_t end_of_heading_ = 0;
    std::size_t end_of_arguments_ = 0;
};

std::string marked(char mark, const std::string& code) {
    std::string text;
    for (const std::string& line : lines_of(code)) {
        text += formatted("\n{} {}", mark, trimmed(line));
    }
    return text;
}

}  // namespace

std::vector<Mutant> mutants_of(const Sources& code) {
    std::vector<Mutant> mutants;
    for (const auto& [path, text] : code) {
        Mutator mutator(path, text, mutants);
        for (const Span& body : bodies_in(text)) {
            mutator.mutate_body(body);
        }
    }
    return mutants;
}

SourceLine line_of(const Mutant& mutant, const Sources& code) {
    return {mutant.path, line_number_at(code.at(mutant.path), mutant.span.begin)};
}

std::string describe(const Mutant& mutant, const Sources& code) {
    const std::string& text = code.at(mutant.path);
    const std::size_t start = text.rfind('\n', mutant.span.begin) + 1;
    const std::string before = text.substr(start, text.find('\n', mutant.span.end) - start);
    const std::string after = std::string(before).replace(
        mutant.span.begin - start, mutant.span.end - mutant.span.begin, mutant.replacement);
    return to_string(line_of(mutant, code)) + marked('-', before) +
           marked('+', trimmed(after) == ";" ? "// deleted" : after);
}

}  // namespace life::kata
