#include "judge/sources/switched_code.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include <fmt/ranges.h>

#include "judge/sources/declarations.hpp"
#include "judge/sources/includes.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

const std::string name_of_a_copy = "kata-version-";

std::string text_in(const std::string& text, const Span& span) {
    return text.substr(span.begin, span.end - span.begin);
}

/// A constexpr function may be run by the compiler, which would never choose another version.
std::vector<Span> run_time_bodies_in(const std::string& code) {
    std::vector<Span> bodies;
    for (const Declaration& each : declarations_in(code)) {
        if (each.kind == Declaration::Kind::function && !each.mentions("consteval") &&
            !each.mentions("constexpr")) {
            bodies.push_back({each.body, each.end});
        }
    }
    return bodies;
}

/// The body of the first lambda in a variable's initialiser.
std::optional<Span> lambda_in(const Declaration& variable, const std::vector<Token>& tokens) {
    bool is_in_a_lambda = false;
    for (std::size_t index = 1; index < tokens.size() && tokens[index].span.end <= variable.end; ++index) {
        const std::string& token = tokens[index].text;
        is_in_a_lambda = is_in_a_lambda || (token == "[" && tokens[index - 1].text == "=" &&
                                            tokens[index].span.begin > variable.begin);
        if (is_in_a_lambda && token == "{") {
            return Span{tokens[index].span.begin, tokens[closing_bracket(tokens, index)].span.end};
        }
    }
    return std::nullopt;
}

/// The text with each of the bodies cut out.
std::string all_but(const std::vector<Span>& bodies, const std::string& text) {
    std::string rest;
    std::size_t done = 0;
    for (const Span& body : bodies) {
        rest += text_in(text, {done, body.begin + 1});
        done = body.end;
    }
    return rest + text.substr(done);
}

std::vector<Span> blocks_in(const std::string& code) {
    std::vector<Span> blocks = bodies_in(code);
    const std::vector<Token> tokens = placed_tokens_of(code);
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        const std::string& word = tokens[index].text;
        const bool has_brackets = word == "if" || word == "for" || word == "while" || word == "catch";
        const std::size_t open = (has_brackets ? closing_bracket(tokens, index + 1) : index) + 1;
        if ((has_brackets || word == "else" || word == "do") && open < tokens.size() &&
            tokens[open].text == "{") {
            blocks.push_back({tokens[open].span.begin, tokens[closing_bracket(tokens, open)].span.end});
        }
    }
    std::ranges::sort(blocks, {}, &Span::begin);
    return blocks;
}

}  // namespace

SwitchedCode::SwitchedCode(std::string original)
    : original_(std::move(original)), blocks_(blocks_in(original_)) {}

bool SwitchedCode::add(std::uint32_t version, std::string code) {
    const std::vector<std::string> original_includes = names_included_by(original_);
    std::set<std::string> added_includes;
    for (const std::string& name : names_included_by(code)) {
        if (std::ranges::count(original_includes, name) == 0) {
            code = replaced(code, *added_includes.insert(formatted("#include <{}>\n", name)).first, "");
        }
    }
    const std::vector<Span> old_bodies = run_time_bodies_in(original_);
    const std::vector<Span> new_bodies = run_time_bodies_in(code);
    if (old_bodies.size() != new_bodies.size() ||
        all_but(old_bodies, original_) != all_but(new_bodies, code)) {
        return false;
    }
    for (std::size_t index = 0; index < old_bodies.size(); ++index) {
        if (const std::string body = text_in(code, new_bodies[index]);
            body != text_in(original_, old_bodies[index])) {
            add_copy(version, old_bodies[index], body);
        }
    }
    added_includes_.merge(added_includes);
    return true;
}

void SwitchedCode::add(std::uint32_t version, const Span& span, const std::string& replacement) {
    const auto innermost =
        std::find_if(blocks_.rbegin(), blocks_.rend(), [&](const Span& block) { return block.holds(span); });
    if (innermost != blocks_.rend()) {
        add_copy(version, *innermost,
                 text_in(original_, *innermost)
                     .replace(span.begin - innermost->begin, span.end - span.begin, replacement));
    }
}

void SwitchedCode::add_copy(std::uint32_t version, const Span& block, const std::string& copy) {
    copies_[block.begin] += formatted(
        "if (!__builtin_is_constant_evaluated() && ::kata_version() == {0}UL)\n#line 1 \"{1}{0}\"\n{2}\n"
        "#line 1 \"the original\"\nelse ",
        version, name_of_a_copy, copy);
    ends_.insert(block.end);
}

std::string SwitchedCode::text() const {
    std::string text = formatted("{}unsigned long kata_version();\n", fmt::join(added_includes_, ""));
    for (std::size_t at = 0; at <= original_.size(); ++at) {
        text += ends_.contains(at) ? " }" : "";
        text += copies_.contains(at) ? "{ " + copies_.at(at) : "";
        text += std::string_view(original_).substr(at, 1);
    }
    return text;
}

std::vector<Span> bodies_in(const std::string& code) {
    const std::vector<Token> tokens = placed_tokens_of(code);
    std::vector<Span> bodies;
    for (const Declaration& each : declarations_in(code)) {
        if (each.kind == Declaration::Kind::function && !each.mentions("consteval")) {
            bodies.push_back({each.body, each.end});
        } else if (const auto lambda =
                       each.kind == Declaration::Kind::variable ? lambda_in(each, tokens) : std::nullopt) {
            bodies.push_back(*lambda);
        }
    }
    return bodies;
}

std::string switch_code() {
    return R"(#include <cstdlib>
unsigned long kata_version() {
    static const unsigned long version = std::strtoul(std::getenv("KATA_VERSION"), nullptr, 10);
    return version;
}
)";
}

std::set<std::uint32_t> versions_named_in(const std::string& messages) {
    std::set<std::uint32_t> versions;
    for (std::size_t at = 0; (at = messages.find(name_of_a_copy, at)) != std::string::npos;) {
        at += name_of_a_copy.size();
        versions.insert(
            static_cast<std::uint32_t>(std::strtoul(messages.substr(at, 10).c_str(), nullptr, 10)));
    }
    return versions;
}

}  // namespace life::kata
