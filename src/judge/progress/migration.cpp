#include "judge/progress/migration.hpp"

#include <algorithm>

#include "judge/progress/history_json.hpp"
#include "judge/sources/paths.hpp"
#include "life/error.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// The first character of a line that is a conflict marker, or else 0.
char marker_of(const std::string& line) {
    const bool is_marker = line.starts_with("<<<<<<<") || line.starts_with("|||||||") ||
                           line.starts_with("=======") || line.starts_with(">>>>>>>");
    return is_marker ? line.front() : '\0';
}

/// The text outside any conflict, with the lines that follow these markers.
std::string text_after_markers(const std::string& text, std::string_view markers) {
    std::string side;
    char section = '>';
    for (const std::string& line : lines_of(text)) {
        if (marker_of(line) != '\0') {
            section = marker_of(line);
        } else if (section == '>' || mentions(markers, std::string(1, section))) {
            side += line + "\n";
        }
    }
    return side;
}

struct StateVersion1 {
    std::set<std::string> lessons;
    std::set<std::string> passed;
    std::vector<HistoryEvent> hints_and_courses;

    /// Throws Json::exception if it is damaged.
    void add(const Json& json) {
        for (const auto& lesson : json.at("lessons").items()) {
            lessons.insert(lesson.key());
            if (lesson.value().at("passed").get<bool>()) {
                passed.insert(lesson.key());
            }
            for (const auto& task : lesson.value().at("hints").items()) {
                hints_and_courses.emplace_back(HintsShown{lesson.key(), task.key(), task.value()});
            }
        }
        for (const std::string& folder : json.value("courses", std::vector<std::string>{})) {
            hints_and_courses.emplace_back(CourseAdded{folder});
        }
    }
};

/// Version 1 saw only some of the files that count now.
WorkFingerprint fingerprint_in_version_1(Sources files) {
    std::erase_if(files, [](const auto& file) {
        const std::set<std::string> extensions{".cpp", ".hpp", ".h", ".hh", ".inl"};
        return !is_in_work_folder(file.first) ||
               !extensions.contains(file_name_of(file.first).substr(stem_of(file.first).size()));
    });
    return WorkFingerprint::of(files);
}

/// The pass is for the files as they are, unless they have changed since it was earned.
PassKept pass_of(const std::string& lesson, const History& history, const Sources& files) {
    std::vector<CheckRecord> checks = history.checks();
    std::erase_if(checks, [&](const CheckRecord& check) { return check.lesson != lesson; });
    const WorkFingerprint work = fingerprint_in_version_1(files);
    const bool is_unchanged = checks.empty() || checks.back().work == work ||
                              std::ranges::any_of(checks, [&](const CheckRecord& check) {
                                  return check.passed && check.work == work;
                              });
    return {lesson, is_unchanged ? WorkFingerprint::of(files) : checks.back().work};
}

}  // namespace

std::string current_state() {
    return json_text({{"version", workspace_version}});
}

Migration migrate_state(const std::string& state, const History& history,
                        const std::function<Sources(const std::string& lesson)>& files_of) {
    Migration migration;
    StateVersion1 old;
    for (const std::string& side : std::set{text_after_markers(state, "<"), text_after_markers(state, "=")}) {
        try {
            const Json json = Json::parse(side);
            if (json.at("version").get<int>() > workspace_version) {
                throw Error("a later release of life wrote this workspace. Use that release");
            }
            if (json.at("version") == 1) {
                old.add(json);
            }
        } catch (const Json::exception&) {
            migration.is_whole = false;
        }
    }
    if (!old.lessons.empty()) {
        migration.events.emplace_back(LessonsAdded{{old.lessons.begin(), old.lessons.end()}});
    }
    for (const std::string& lesson : old.lessons) {
        if (old.passed.contains(lesson)) {
            migration.events.emplace_back(pass_of(lesson, history, files_of(lesson)));
        } else if (history.has_passed(lesson, [] { return Sources(); })) {
            migration.events.emplace_back(LessonRestarted{lesson});  // Version 1 did not log a reset.
        }
    }
    std::ranges::copy(old.hints_and_courses, std::back_inserter(migration.events));
    return migration;
}

bool has_conflict_markers(const std::string& text) {
    return text.starts_with("<<<<<<<") || mentions(text, "\n<<<<<<<");
}

std::string without_conflict_markers(const std::string& text) {
    return text_after_markers(text, "<=");
}

}  // namespace life::kata
