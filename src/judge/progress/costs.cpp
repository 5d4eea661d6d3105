#include "judge/progress/costs.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "judge/sources/declarations.hpp"
#include "judge/sources/source_text.hpp"
#include "judge/sources/tokens.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

/// By name, the code of each function that has it, without spaces or comments.
using Functions = std::map<std::string, std::multiset<std::string>>;

Functions functions_in(const Sources& files) {
    Functions functions;
    for (const auto& [path, text] : code_in(files)) {
        for (const Declaration& each : declarations_in(text)) {
            if (each.kind != Declaration::Kind::function) {
                continue;
            }
            const std::string whole = text.substr(each.begin, each.end - each.begin);
            std::string code;
            for (const Token& token : placed_tokens_of(whole)) {
                code += without_spaces(whole.substr(token.span.begin, token.span.end - token.span.begin));
            }
            functions[each.name].insert(code);
        }
    }
    return functions;
}

/// A function that has only moved to another file has not changed.
std::string change_between(const Sources& before, const Sources& after) {
    Functions old_functions = functions_in(before);
    Functions new_functions = functions_in(after);
    std::vector<std::string> changed;
    for (const auto& [name, versions] : old_functions) {
        std::vector<std::string> gone;
        std::ranges::set_difference(versions, new_functions[name], std::back_inserter(gone));
        changed.insert(changed.end(), gone.size(), name);
    }
    std::size_t added = 0;
    for (const auto& [name, versions] : new_functions) {
        added += versions.size() - std::min(versions.size(), old_functions[name].size());
    }
    return formatted("{} existing function{} changed{}, and {} added", changed.size(),
                     changed.size() == 1 ? "" : "s",
                     changed.empty() ? "" : formatted(" ({})", fmt::join(changed, ", ")), added);
}

}  // namespace

std::string costs_of(const Lesson& lesson, const StageCopies& copies) {
    std::string text;
    std::size_t earlier = 1;
    Sources before = lesson.starter;
    for (const auto& [stages, after] : copies) {
        if (stages > earlier) {
            text += formatted("  {}: {}\n",
                              stages == earlier + 1 ? formatted("Request {}", earlier)
                                                    : formatted("Requests {} to {}", earlier, stages - 1),
                              change_between(before, after));
        }
        earlier = stages;
        before = after;
    }
    return text.empty() ? ""
                        : formatted(
                              "\nWhat the requests have cost you:\n{}'life kata review {}' draws your design "
                              "before and after.\n",
                              text, lesson.id);
}

}  // namespace life::kata
