#include "judge/progress/log_remarks.hpp"

#include <algorithm>

#include "text/escape.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

std::string remark_on(const CheckRecord& before, const CheckRecord& now) {
    const bool changed_code = now.work.code != before.work.code;
    const bool added_tests = now.test_count > before.test_count;
    const bool was_failing = before.light == "amber" || (before.light == "red" && before.test_count > 0);
    if (changed_code && !was_failing && added_tests && now.light == "green") {
        return "a test and its code came together, so the test was never seen to fail";
    }
    if (changed_code && !was_failing && !added_tests) {
        return "code changed with no red before it, which is fine if it was a refactoring";
    }
    if (was_failing && before.light == "red" && added_tests && now.light == "red") {
        return "a new test while another was still red";
    }
    return "";
}

}  // namespace

std::string describe_log(std::vector<CheckRecord> log) {
    if (log.empty()) {
        return "Nothing has been checked yet.\n";
    }
    std::ranges::stable_sort(log, {}, &CheckRecord::time);
    std::string text;
    std::map<std::string, CheckRecord> last;
    for (const CheckRecord& entry : log) {
        const std::string remark = last.contains(entry.lesson) ? remark_on(last.at(entry.lesson), entry) : "";
        const std::string line = formatted("{}  {:<18} {:<6} {}{}", entry.time, entry.lesson, entry.light,
                                           entry.passed ? "passed  " : "", remark);
        text += printable(trimmed(line)) + "\n";
        last[entry.lesson] = entry;
    }
    return text;
}

}  // namespace life::kata
