#include "judge/progress/attempts.hpp"

#include <algorithm>

namespace life::kata {
namespace {

bool has_risen(const std::optional<std::size_t>& before, const std::optional<std::size_t>& now) {
    return before && now && *now > *before;
}

/// Follows the saves of one attempt. A save that does not compile is only part of the change that the next
/// one completes, so changes are measured between saves that do.
class AttemptReader {
public:
    explicit AttemptReader(const Lesson& lesson)
        : given_{WorkFingerprint::of(lesson.fresh_files()), WorkFingerprint::of(lesson.starter),
                 WorkFingerprint::of(lesson.solution),
                 WorkFingerprint::of(overlaid(lesson.fresh_files(), lesson.solution))} {}

    void add(const CheckRecord& now) {
        if (now.follows_a_restart || std::ranges::count(given_, now.work) > 0) {
            last_built_.reset();  // The change is not the student's.
            left_green_.reset();
            has_a_failing_test_ = false;
        }
        attempt.saves.push_back(
            {now, last_built_ && now.light != "amber" ? judge_change(*last_built_, now) : ""});
        note_time(now);
        if (now.light != "amber") {
            attempt.cycles += has_a_failing_test_ && now.light == "green" ? 1U : 0U;
            has_a_failing_test_ = now.light == "red" && now.test_count > 0;
            last_built_ = now;
        } else if (last_built_ && now.work.code == last_built_->work.code) {
            has_a_failing_test_ = true;  // A test that calls what is not there yet fails too.
        }
    }

    Attempt attempt;

private:
    std::string judge_change(const CheckRecord& before, const CheckRecord& now) {
        const bool changed_code = now.work.code != before.work.code;
        const bool added_tests = now.test_count > before.test_count;
        if (has_a_failing_test_) {
            count_change(changed_code && now.light == "green", true);
            return before.light == "red" && before.test_count > 0 && added_tests && now.light == "red"
                       ? "a new test was added while another was still red"
                       : "";
        }
        if (!changed_code) {
            return added_tests && now.light == "green" && has_untested_code_
                       ? "the test came after its code, so it was never seen to fail"
                       : "";
        }
        if (added_tests) {
            return count_change(now.light == "green", false)
                       ? "a test and its code came together, so the test was never seen to fail"
                       : "";
        }
        const bool added_behaviour = has_risen(before.acceptance_passed, now.acceptance_passed) ||
                                     has_risen(before.lines_unreached, now.lines_unreached);
        if (count_change(now.test_count == 0 || added_behaviour, false)) {
            has_untested_code_ = true;
            return now.test_count == 0 ? "code was written before there was any test"
                                       : "new behaviour was added with no failing test before it";
        }
        return now.light == "green" && !now.acceptance_passed
                   ? "code changed with no failing test before it, which is fine if it was a refactoring"
                   : "";
    }

    bool count_change(bool adds_behaviour, bool had_a_failing_test) {
        attempt.test_first.total += adds_behaviour ? 1 : 0;
        attempt.test_first.good += adds_behaviour && had_a_failing_test ? 1 : 0;
        has_untested_code_ = has_untested_code_ && !(adds_behaviour && had_a_failing_test);
        return adds_behaviour;
    }

    /// The time before the first test is spent on reading, and does not count.
    void note_time(const CheckRecord& now) {
        if (!now.seconds) {
            return;
        }
        attempt.longest_away_from_green = std::max(attempt.longest_away_from_green.value_or(0),
                                                   *now.seconds - left_green_.value_or(*now.seconds));
        if (now.light == "green") {
            left_green_.reset();
        } else if (last_built_ && !left_green_) {
            left_green_ = now.seconds;
        }
    }

    std::vector<WorkFingerprint> given_;
    std::optional<CheckRecord> last_built_;
    std::optional<std::int64_t> left_green_;
    bool has_a_failing_test_ = false;
    bool has_untested_code_ = false;
};

}  // namespace

std::vector<Attempt> attempts_at(const Lesson& lesson, const History& history) {
    std::vector<CheckRecord> checks;
    std::ranges::copy_if(history.checks(), std::back_inserter(checks),
                         [&](const CheckRecord& check) { return check.lesson == lesson.id; });
    std::ranges::stable_sort(checks, {}, &CheckRecord::time);
    std::map<std::size_t, AttemptReader> readers;
    for (const CheckRecord& check : checks) {
        readers.try_emplace(check.attempt, lesson).first->second.add(check);
    }
    std::vector<Attempt> attempts;
    attempts.reserve(readers.size());
    for (const auto& [number, reader] : readers) {
        attempts.push_back(reader.attempt);
    }
    return attempts;
}

}  // namespace life::kata
