#include "formats/rule_text.hpp"

#include "formats/scanner.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::formats {
namespace {

std::string_view before_suffix(std::string_view text) {
    return trimmed(text.substr(0, text.find(':')));
}

std::set<int> take_counts(std::string_view& rest) {
    std::set<int> counts;
    for (take_any(rest); !rest.empty() && rest.front() >= '0' && rest.front() <= '8'; rest.remove_prefix(1)) {
        counts.insert(rest.front() - '0');
    }
    return counts;
}

/// Why a rule that goes on with `rest` after its two lists is not one of ours.
std::string_view kind_of_rule(std::string_view rest) {
    if (rest.starts_with('/')) {
        return "has more than two states";
    }
    if (rest.starts_with('9')) {
        return "counts more than 8 neighbours";
    }
    return "is non-totalistic, or is not a birth and survival rule";
}

std::string counts_for(const Rule& rule, State state) {
    std::string digits;
    for (int count = 0; count <= 8; ++count) {
        digits += rule.next_state(state, count) == State::alive ? std::to_string(count) : "";
    }
    return digits;
}

}  // namespace

bool is_life_history(std::string_view text) {
    return lowercase(before_suffix(text)) == "lifehistory";
}

BirthSurvivalRule read_rule(std::string_view text) {
    const std::string_view name = before_suffix(text);
    if (lowercase(name) == "life" || is_life_history(name)) {
        return BirthSurvivalRule::conway();
    }
    std::string_view rest = name;
    const bool births_first = take_word(rest, "b");
    const bool has_letters = births_first || take_word(rest, "s");
    const std::set<int> first = take_counts(rest);
    const bool has_slash = take_word(rest, "/");
    const bool has_second_letter = has_letters && take_word(rest, births_first ? "s" : "b");
    const std::set<int> second = take_counts(rest);
    if (!rest.empty() || !(has_slash || has_second_letter)) {
        throw ParseError(name, formatted("the rule '{}' {}: only rules like B3/S23 are supported",
                                         printable(name.substr(0, 60)), kind_of_rule(rest)));
    }
    return births_first ? BirthSurvivalRule(first, second) : BirthSurvivalRule(second, first);
}

std::optional<Shape> read_suffix(std::string_view text) {
    if (text.find(':') == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view suffix = trimmed(text.substr(text.find(':')));
    const auto refusal = [&](std::string_view kind) {
        return ParseError(
            suffix, formatted("the board '{}' is {}: use :Tw,h for wrapped edges or :Pw,h for dead ones",
                              printable(suffix.substr(0, 60)), kind));
    };
    std::string_view rest = suffix.substr(1);
    const bool wraps = take_word(rest, "t");
    if (!wraps && !take_word(rest, "p")) {
        throw refusal(take_word(rest, "k")   ? "a Klein bottle"
                      : take_word(rest, "c") ? "a cross-surface"
                      : take_word(rest, "s") ? "a sphere"
                                             : "unknown");
    }
    if (rest.find_first_of("+-") != std::string_view::npos) {
        throw refusal("shifted");
    }
    const std::int64_t width = take_count(rest);
    const std::int64_t height = take_word(rest, ",") ? take_count(rest) : width;
    expect_end(rest);
    if (width == 0 || height == 0) {
        throw refusal("infinite in one direction, with a side of 0");
    }
    return Shape{wraps ? EdgeKind::wrap : EdgeKind::dead, {width, height}};
}

std::string suffix_of(const Shape& shape) {
    if (!shape.is_finite() || Area::of(shape.size).is_empty()) {
        return "";
    }
    return formatted(":{}{},{}", shape.edges == EdgeKind::wrap ? 'T' : 'P', shape.size.width,
                     shape.size.height);
}

Position corner_in_file(Size board) {
    return {-(board.width / 2), -(board.height / 2)};
}

}  // namespace life::formats

namespace life {

RuleAndBoard parse_rule(std::string_view text) {
    return {formats::read_rule(text), formats::read_suffix(text)};
}

std::string to_string(const Rule& rule) {
    return "B" + formats::counts_for(rule, State::dead) + "/S" + formats::counts_for(rule, State::alive);
}

}  // namespace life
