#include "kata/tutor.hpp"

#include <algorithm>

#include <fmt/chrono.h>

#include "kata/coach.hpp"
#include "life/error.hpp"

namespace life::kata {

std::string time_of_day() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", local);
}

std::string next_hint(const Workspace& workspace, const Lesson& lesson, const Verdict& verdict,
                      const Look& look) {
    const NextTask task = next_task(lesson, verdict);
    if (task.hints.empty()) {
        return paragraphs("There is no hint beyond the verdict: " + task.request +
                              (task.remark.empty() ? "" : " " + task.remark),
                          look);
    }
    const std::size_t index = std::min(workspace.count_hint(lesson.id, task.key), task.hints.size() - 1);
    return paragraphs(fmt::format("Hint {} of {}. {}", index + 1, task.hints.size(), task.hints[index]),
                      look);
}

std::size_t current_lesson(const Workspace& workspace, const std::vector<Lesson>& lessons) {
    const std::vector<LogEntry> log = workspace.log();
    const std::set<std::string> passed = workspace.passed_lessons();
    const auto found = std::ranges::find(lessons, log.empty() ? "" : log.back().lesson, &Lesson::id);
    const std::size_t last = found == lessons.end() ? 0 : static_cast<std::size_t>(found - lessons.begin());
    for (std::size_t ahead = 0; ahead < lessons.size(); ++ahead) {
        if (const std::size_t index = (last + ahead) % lessons.size();
            !passed.contains(lessons[index].id) ||
            (ahead == 0 && lessons[index].kind == LessonKind::handout)) {
            return index;
        }
    }
    return last;
}

bool has_begun(const Workspace& workspace, const Lesson& lesson) {
    const Sources fresh = fresh_files(lesson);
    return std::ranges::any_of(workspace.files_of(lesson.id), [&](const auto& file) {
        return !fresh.contains(file.first) || plain_text(fresh.at(file.first)) != plain_text(file.second);
    });
}

OwnLibrary own_library(const Workspace& workspace, const std::vector<Lesson>& lessons) {
    OwnLibrary own;
    for (const Lesson& lesson : lessons) {
        const Sources code = code_in(workspace.files_of(lesson.id));
        const auto is_in_library = [&](const std::string& path) { return lesson.library.contains(path); };
        if (code == code_in(lesson.starter) || !std::ranges::all_of(lesson.code_files, is_in_library)) {
            continue;
        }
        for (const auto& [path, text] : code) {
            if (own.files.emplace(path, text).first->second != text) {
                throw Error(fmt::format("{} and an earlier lesson each have a different {}: rename one",
                                        lesson.id, path));
            }
        }
        own.lessons.push_back(lesson.id);
    }
    return own;
}

}  // namespace life::kata
