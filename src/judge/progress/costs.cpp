#include "judge/progress/costs.hpp"

#include "judge/sources/diff.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

std::string change_between(Sources before, Sources after) {
    int files = 0;
    LineChanges all;
    for (const auto& [path, text] : overlaid(before, after)) {
        const LineChanges changes = changes_between(before[path], after[path]);
        files += changes.added + changes.removed > 0 ? 1 : 0;
        all = {all.added + changes.added, all.removed + changes.removed};
    }
    return formatted("{} file{}, +{} -{} lines", files, files == 1 ? "" : "s", all.added, all.removed);
}

}  // namespace

std::string costs_of(const Lesson& lesson, const StageCopies& copies) {
    std::string text;
    std::size_t earlier = 1;
    Sources before = lesson.starter;
    for (const auto& [stages, after] : copies) {
        if (stages > earlier) {
            text += formatted("  {:<16} code: {:<28} tests: {}\n",
                              stages == earlier + 1 ? formatted("Request {}", earlier)
                                                    : formatted("Requests {} to {}", earlier, stages - 1),
                              change_between(code_in(before), code_in(after)),
                              change_between(under(before, "test/"), under(after, "test/")));
        }
        earlier = stages;
        before = after;
    }
    return text.empty() ? "" : "\nWhat the requests have cost you:\n" + text;
}

}  // namespace life::kata
