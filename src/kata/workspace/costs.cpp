#include "kata/workspace/costs.hpp"

#include "kata/workspace/diff.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

std::string change_between(Sources before, Sources after, Processes& processes) {
    int files = 0;
    std::map<char, int> marks;
    for (const auto& [path, text] : overlaid(before, after)) {
        const std::vector<std::string> lines =
            lines_of(diff_of({path, before[path]}, {path, after[path]}, true, processes));
        files += lines.empty() ? 0 : 1;
        for (std::size_t index = 2; index < lines.size(); ++index) {  // The first two name the file.
            ++marks[lines[index][0]];
        }
    }
    return formatted("{} file{}, +{} -{} lines", files, files == 1 ? "" : "s", marks['+'], marks['-']);
}

}  // namespace

std::string note_costs(const Workspace& workspace, const Lesson& lesson, const Sources& files,
                       const Verdict& verdict, Processes& processes) {
    if (lesson.stages.size() < 2) {
        return "";
    }
    const std::map<std::size_t, Sources> copies =
        workspace.note_stage(lesson.id, verdict.light() == Light::green ? verdict.stages_done : 0, files);
    std::string text;
    std::size_t earlier = 1;
    Sources before = lesson.starter;
    for (const auto& [stages, after] : copies) {
        if (stages > earlier) {
            text += formatted("  {:<16} code: {:<28} tests: {}\n",
                              stages == earlier + 1 ? formatted("Request {}", earlier)
                                                    : formatted("Requests {} to {}", earlier, stages - 1),
                              change_between(code_in(before), code_in(after), processes),
                              change_between(under(before, "test/"), under(after, "test/"), processes));
        }
        earlier = stages;
        before = after;
    }
    return text.empty() ? "" : "\nWhat the requests have cost you:\n" + text;
}

}  // namespace life::kata
