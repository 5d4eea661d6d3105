#include "kata/costs.hpp"

#include <sstream>

#include <fmt/format.h>

#include "system/temporary_folder.hpp"

namespace life::kata {
namespace {

std::string change_between(const Sources& before, const Sources& after, Processes& processes) {
    const TemporaryFolder folder;
    write_sources(folder / "before", overlaid(before, {{"-", ""}}));  // So that neither folder is missing.
    write_sources(folder / "after", overlaid(after, {{"-", ""}}));
    std::istringstream lines(
        processes.run({{"diff", "-r", "-N", "-w", "before", "after"}, folder.path()}).output);
    std::map<char, int> counts;
    for (std::string line; std::getline(lines, line);) {
        ++counts[line[0]];
    }
    return fmt::format("{} file{}, +{} -{} lines", counts['d'], counts['d'] == 1 ? "" : "s", counts['>'],
                       counts['<']);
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
            text += fmt::format("  {:<16} code: {:<28} tests: {}\n",
                                stages == earlier + 1 ? fmt::format("Request {}", earlier)
                                                      : fmt::format("Requests {} to {}", earlier, stages - 1),
                                change_between(code_in(before), code_in(after), processes),
                                change_between(under(before, "test/"), under(after, "test/"), processes));
        }
        earlier = stages;
        before = after;
    }
    return text.empty() ? "" : "\nWhat the requests have cost you:\n" + text;
}

}  // namespace life::kata
