#include "kata/coaching/tutor.hpp"

#include <algorithm>

#include <fmt/chrono.h>

#include "kata/coaching/coach.hpp"
#include "text/formatted.hpp"

namespace life::kata {

std::string time_of_day() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return formatted("{:%Y-%m-%d %H:%M:%S}", local);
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
    return paragraphs(formatted("Hint {} of {}. {}", index + 1, task.hints.size(), task.hints[index]), look);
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

}  // namespace life::kata
