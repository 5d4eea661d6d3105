#include "judge/sources/diff.hpp"

#include <algorithm>
#include <span>
#include <string>

// Before 1.21, dtl has a const method that changes a member, which newer compilers reject although nothing
// calls it. This makes its "const" part of a return type.
#define enableTrivial() \
    enableTrivial();    \
    auto never_called()->std::string
#include <dtl/dtl.hpp>
#undef enableTrivial

#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

constexpr std::size_t context_lines = 3;

/// Each line of either text, after '+', '-' or a space.
std::vector<std::string> edit_script(const std::vector<std::string>& before,
                                     const std::vector<std::string>& after) {
    dtl::Diff<std::string> diff(before, after);
    diff.compose();
    std::vector<std::string> script;
    std::ptrdiff_t just_added = 0;
    for (const auto& [line, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_DELETE) {
            script.insert(script.end() - just_added, "-" + line);  // A reader expects the old lines first.
        } else {
            script.push_back((edit.type == dtl::SES_ADD ? "+" : " ") + line);
            just_added = edit.type == dtl::SES_ADD ? just_added + 1 : 0;
        }
    }
    return script;
}

int count_marked(std::span<const std::string> script, char mark) {
    return static_cast<int>(
        std::ranges::count_if(script, [&](const std::string& line) { return line.front() == mark; }));
}

/// "12,7": where one side's lines of a hunk start, and how many there are.
std::string range_of(std::span<const std::string> earlier, std::span<const std::string> hunk, char mark) {
    const int count = count_marked(hunk, ' ') + count_marked(hunk, mark);
    return formatted("{},{}", count_marked(earlier, ' ') + count_marked(earlier, mark) + (count > 0 ? 1 : 0),
                     count);
}

bool is_near_a_change(std::span<const std::string> script, std::size_t index) {
    const std::size_t first = index - std::min(index, context_lines);
    const auto near = script.subspan(first, std::min(script.size(), index + context_lines + 1) - first);
    return count_marked(near, '+') + count_marked(near, '-') > 0;
}

}  // namespace

std::string unified_diff(const DiffSide& before, const DiffSide& after) {
    const std::vector<std::string> script = edit_script(lines_of(before.text), lines_of(after.text));
    std::string hunks;
    for (std::size_t start = 0, end = 0; start < script.size(); start = ++end) {
        std::string lines;
        for (; end < script.size() && is_near_a_change(script, end); ++end) {
            lines += script[end] + "\n";
        }
        if (end > start) {
            const auto earlier = std::span(script).first(start);
            const auto hunk = std::span(script).subspan(start, end - start);
            hunks += formatted("@@ -{} +{} @@\n{}", range_of(earlier, hunk, '-'),
                               range_of(earlier, hunk, '+'), lines);
        }
    }
    return hunks.empty() ? "" : formatted("--- {}\n+++ {}\n{}", before.label, after.label, hunks);
}

}  // namespace life::kata
