#pragma once

#include <variant>

#include "judge/judging/verdict.hpp"

namespace life::kata {

/// Stands for a lesson's files.
struct WorkFingerprint {
    std::string tests{};
    std::string code{};

    static WorkFingerprint of(const Sources& files);
    bool operator==(const WorkFingerprint&) const = default;
};

struct CheckTime {
    /// As a student reads it, and so that later sorts after earlier.
    std::string local_time;
    std::int64_t seconds = 0;
};

/// One check of files that differed from the last.
struct CheckRecord {
    std::string time;
    std::string lesson;
    std::string light;
    WorkFingerprint work{};
    std::size_t test_count = 0;
    bool passed = false;
    /// Release 1.0 kept none of these three. The seconds count from 1970.
    std::optional<std::int64_t> seconds{};
    std::optional<std::size_t> acceptance_passed{};
    std::optional<std::size_t> lines_unreached{};
    /// History works these two out from the events before it.
    std::size_t attempt = 0;
    bool follows_a_restart = false;
};

/// A pass that an earlier release gave.
struct PassKept {
    std::string lesson;
    WorkFingerprint work;
};

/// The lesson's files were replaced, as by a reset.
struct LessonRestarted {
    std::string lesson;
};

/// The next check is of a new attempt.
struct AttemptEnded {
    std::string lesson;
    /// The lesson then stays passed for good.
    bool had_passed = false;
};

/// The student made a kata of their own.
struct KataStarted {
    std::string name;
};

struct HintsShown {
    std::string lesson;
    std::string task;
    std::size_t count = 0;
};

/// Their files were put in the workspace.
struct LessonsAdded {
    std::vector<std::string> lessons;
};

struct CourseAdded {
    /// From the workspace.
    std::string folder;
};

using HistoryEvent = std::variant<CheckRecord, PassKept, LessonRestarted, AttemptEnded, KataStarted,
                                  HintsShown, LessonsAdded, CourseAdded>;

/// A student's progress. It only ever gains events, so two copies are merged by taking the events of both.
class History {
public:
    void add(const HistoryEvent& event);

    const std::vector<CheckRecord>& checks() const { return checks_; }
    const std::set<std::string>& added_lessons() const { return added_lessons_; }
    const std::set<std::string>& own_katas() const { return own_katas_; }
    /// The latest is last.
    const std::vector<std::string>& courses() const { return courses_; }
    std::size_t hints_shown(const std::string& lesson, const std::string& task) const;

    /// A lesson is passed if its last check or an earlier attempt passed, or if these very files have ever
    /// passed. So neither a stricter judge nor a merge takes a pass away. `read_files` is called only if it
    /// is needed.
    bool has_passed(const std::string& lesson, const std::function<Sources()>& read_files) const;

    bool have_passed_before(const std::string& lesson, const Sources& files) const;

    /// What to add for this verdict. Nothing if it says no more than the last one.
    std::optional<CheckRecord> record_of(const Verdict& verdict, const CheckTime& now) const;

private:
    struct LessonProgress {
        bool did_last_check_pass = false;
        bool has_a_passed_attempt = false;
        bool is_restarted = false;
        std::size_t attempt = 0;
        std::optional<WorkFingerprint> last_checked;
        std::vector<WorkFingerprint> passed_work;
        std::map<std::string, std::size_t> hints_shown;
    };

    void apply(const CheckRecord& check);
    void apply(const PassKept& pass);
    void apply(const LessonRestarted& restart);
    void apply(const AttemptEnded& ended);
    void apply(const KataStarted& kata);
    void apply(const HintsShown& hints);
    void apply(const LessonsAdded& added);
    void apply(const CourseAdded& course);
    const LessonProgress& progress_in(const std::string& lesson) const;

    std::vector<CheckRecord> checks_;
    std::map<std::string, LessonProgress> lessons_;
    std::set<std::string> added_lessons_;
    std::set<std::string> own_katas_;
    std::vector<std::string> courses_;
};

/// The lesson that was last checked, unless it is passed, or else the first after it that is not. A hand-out
/// stays current, since more is judged on submission. So do the student's own kata, and a further attempt.
std::size_t current_lesson(const std::vector<Lesson>& lessons, const History& history,
                           const std::set<std::string>& passed);

}  // namespace life::kata
