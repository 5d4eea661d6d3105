#include "judge/progress/history.hpp"

#include <algorithm>
#include <utility>

namespace life::kata {

WorkFingerprint WorkFingerprint::of(const Sources& files) {
    return {fingerprint(under(files, "test/")), fingerprint(code_in(files))};
}

void History::add(const HistoryEvent& event) {
    std::visit([this](const auto& known) { apply(known); }, event);
}

void History::apply(const CheckRecord& check) {
    checks_.push_back(check);
    checks_.back().attempt = lessons_[check.lesson].attempt;
    checks_.back().follows_a_restart = std::exchange(lessons_[check.lesson].is_restarted, false);
    lessons_[check.lesson].last_checked = check.work;
    lessons_[check.lesson].did_last_check_pass = false;
    if (check.passed) {
        apply(PassKept{check.lesson, check.work});
    }
}

void History::apply(const PassKept& pass) {
    lessons_[pass.lesson].did_last_check_pass = true;
    lessons_[pass.lesson].passed_work.push_back(pass.work);
}

void History::apply(const LessonRestarted& restart) {
    lessons_[restart.lesson].did_last_check_pass = false;
    lessons_[restart.lesson].hints_shown.clear();
    lessons_[restart.lesson].is_restarted = true;
}

void History::apply(const AttemptEnded& ended) {
    LessonProgress& progress = lessons_[ended.lesson];
    progress.has_a_passed_attempt = progress.has_a_passed_attempt || ended.had_passed;
    progress.last_checked.reset();
    ++progress.attempt;
}

void History::apply(const KataStarted& kata) {
    own_katas_.insert(kata.name);
}

void History::apply(const HintsShown& hints) {
    std::size_t& shown = lessons_[hints.lesson].hints_shown[hints.task];
    shown = std::max(shown, hints.count);
}

void History::apply(const LessonsAdded& added) {
    added_lessons_.insert(added.lessons.begin(), added.lessons.end());
}

void History::apply(const CourseAdded& course) {
    std::erase(courses_, course.folder);
    courses_.push_back(course.folder);
}

const History::LessonProgress& History::progress_in(const std::string& lesson) const {
    static const LessonProgress none;
    return lessons_.contains(lesson) ? lessons_.at(lesson) : none;
}

std::size_t History::hints_shown(const std::string& lesson, const std::string& task) const {
    const std::map<std::string, std::size_t>& shown = progress_in(lesson).hints_shown;
    return shown.contains(task) ? shown.at(task) : 0;
}

bool History::has_passed(const std::string& lesson, const std::function<Sources()>& read_files) const {
    const LessonProgress& progress = progress_in(lesson);
    return progress.did_last_check_pass || progress.has_a_passed_attempt ||
           (!progress.passed_work.empty() && have_passed_before(lesson, read_files()));
}

bool History::have_passed_before(const std::string& lesson, const Sources& files) const {
    return std::ranges::count(progress_in(lesson).passed_work, WorkFingerprint::of(files)) > 0;
}

std::optional<CheckRecord> History::record_of(const Verdict& verdict, const CheckTime& now) const {
    const CheckRecord check{now.local_time,
                            verdict.lesson,
                            name_of(verdict.light()),
                            WorkFingerprint::of(verdict.files),
                            verdict.own.tests.size(),
                            verdict.passed(),
                            now.seconds,
                            verdict.acceptance.passed(),
                            verdict.design.value_or(Design()).unreached.size()};
    const LessonProgress& progress = progress_in(verdict.lesson);
    const bool is_news =
        progress.last_checked != check.work || (check.passed && !progress.did_last_check_pass);
    return is_news ? std::optional(check) : std::nullopt;
}

std::size_t current_lesson(const std::vector<Lesson>& lessons, const History& history,
                           const std::set<std::string>& passed) {
    const std::vector<CheckRecord>& checks = history.checks();
    const auto found = std::ranges::find(lessons, checks.empty() ? "" : checks.back().lesson, &Lesson::id);
    const std::size_t last = found == lessons.end() ? 0 : static_cast<std::size_t>(found - lessons.begin());
    for (std::size_t ahead = 0; ahead < lessons.size(); ++ahead) {
        const std::size_t index = (last + ahead) % lessons.size();
        const bool goes_on = lessons[index].kind != LessonKind::whole ||
                             (found != lessons.end() && checks.back().attempt > 0 && !checks.back().passed);
        if (!passed.contains(lessons[index].id) || (ahead == 0 && goes_on)) {
            return index;
        }
    }
    return last;
}

}  // namespace life::kata
