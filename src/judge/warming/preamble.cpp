#include "judge/warming/preamble.hpp"

#include <algorithm>
#include <cctype>

#include "judge/sources/declarations.hpp"
#include "judge/sources/includes.hpp"
#include "judge/sources/source_text.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// Whether it is a setting of the system's headers, such as NDEBUG, or may be a word that they use.
bool could_change_a_header(const std::string& macro) {
    return macro == "NDEBUG" || macro.starts_with('_') || macro.starts_with("GTEST_") ||
           macro.starts_with("GMOCK_") || macro.starts_with("RC_") ||
           std::ranges::any_of(macro, [](unsigned char letter) { return std::islower(letter) != 0; });
}

/// Removes an #ifndef guard or a #pragma once, and returns whether there was one.
bool take_guard(std::vector<Directive>& directives) {
    const bool has_guard =
        directives.size() >= 3 && directives[0].is("ifndef") && directives[1].is("define") &&
        directives[0].tokens.back() == directives[1].tokens.back() && directives.back().is("endif");
    if (has_guard) {
        directives = {directives.begin() + 2, directives.end() - 1};
    }
    const auto is_once = [](const Directive& each) {
        return each.is("pragma") && each.tokens.back() == "once";
    };
    return std::erase_if(directives, is_once) > 0 || has_guard;
}

/// A precompiled header's object is like one more unit, which would have its own copy of these.
bool has_state_or_tests(const std::string& header) {
    return std::ranges::any_of(declarations_in(header), [](const Declaration& each) {
        const bool is_shared = each.is_member || each.mentions("inline");
        return mentions(each.name, "TEST") || (each.kind == Declaration::Kind::variable && !is_shared &&
                                               !each.mentions("const") && !each.mentions("constexpr"));
    });
}

bool is_inside_braces(std::string_view code_before) {
    return std::ranges::count(code_before, '{') != std::ranges::count(code_before, '}');
}

}  // namespace

Preamble::Preamble(const Sources& files, const std::string& unit) : files_(files), unit_(unit) {
    std::set<std::string> all;
    read(unit, all);
    headers_.pop_back();
    if (configures_headers_) {
        outside_.clear();
        headers_.clear();
    }
}

void Preamble::read(const std::string& path, std::set<std::string>& brought_in) {
    for (Include& include : (outlines_[path] = outline_of(path)).includes) {
        if (include.is_outside ? outside_.insert(include.target).second
                               : !outlines_.contains(include.target)) {
            include.brought_in = {include.target};
            if (!include.is_outside) {
                read(include.target, include.brought_in);
            }
        }
        brought_in.insert(include.brought_in.begin(), include.brought_in.end());
    }
    headers_.push_back(path);
}

Preamble::File Preamble::outline_of(const std::string& path) {
    const std::string code = code_only(files_.at(path));
    std::vector<Directive> directives = directives_in(code);
    File file{{}, take_guard(directives)};
    int open_conditions = 0;
    for (const Directive& directive : directives) {
        const std::string line = code.substr(directive.begin, directive.end - directive.begin);
        const bool is_last = path == unit_ && code.find("include", directive.end) == std::string::npos;
        open_conditions += directive.is("if") || directive.is("ifdef") || directive.is("ifndef") ? 1 : 0;
        open_conditions -= directive.is("endif") ? 1 : 0;
        if ((directive.is("define") || directive.is("undef")) && directive.tokens.size() > 1 && !is_last) {
            has_macros_ = true;
            configures_headers_ = configures_headers_ || could_change_a_header(directive.tokens[1]);
        }
        const std::vector<std::string> names = names_included_by(line);
        if (directive.is("include") && !names.front().empty() && open_conditions == 0 &&
            !is_inside_braces(std::string_view(code).substr(0, directive.begin))) {
            const std::optional<std::string> found = path_included_as(names.front(), path, files_);
            file.includes.push_back({directive.begin, directive.end, found.value_or(names.front()), !found});
        } else {
            file.may_move = false;
        }
    }
    return file;
}

Sources Preamble::movable_headers(const std::set<std::string>& left_out) const {
    Sources movable;
    for (const std::string& path : headers_) {
        const File& file = outlines_.at(path);
        const auto moves = [&](const Include& each) {
            return each.is_outside || movable.contains(each.target);
        };
        if (file.may_move && !left_out.contains(path) && std::ranges::all_of(file.includes, moves) &&
            !has_state_or_tests(files_.at(path))) {
            movable[path] = files_.at(path);
        }
    }
    return movable;
}

std::vector<std::string> Preamble::lines_to_check(const std::set<std::string>& outside,
                                                  const Sources& headers) const {
    const auto has_moved = [&](const std::string& name) {
        return outside.contains(name) || headers.contains(name);
    };
    const std::string& text = files_.at(unit_);
    std::size_t end = 0;
    for (const Include& include : outlines_.at(unit_).includes) {
        end = std::ranges::any_of(include.brought_in, has_moved) ? include.end : end;
    }
    std::string without_frameworks = text.substr(0, end);
    std::string ours = code_only(without_frameworks);
    for (const Include& include : outlines_.at(unit_).includes) {
        const std::size_t length = include.end - include.begin;
        if (include.is_outside && include.end <= end) {
            ours.replace(include.begin, length, length, ' ');
            if (mentions_any(include.target, {"gtest", "gmock", "rapidcheck"})) {
                without_frameworks.replace(include.begin, length, length, ' ');
            }
        }
    }
    if (trimmed(ours).empty()) {
        return {""};
    }
    // A macro such as N can break the frameworks' headers.
    return has_macros_ ? std::vector{text.substr(0, end)}
                       : std::vector{without_frameworks, text.substr(0, end)};
}

}  // namespace life::kata
