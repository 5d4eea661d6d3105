#include "kata/coaching/report.hpp"

#include <cmath>

#include "kata/coaching/coach.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

std::string part_lines(const Verdict& verdict) {
    std::vector<Part> parts = verdict.parts();
    if (verdict.light() == Light::amber) {
        parts.front().counted = "(none can run until it compiles)";
    }
    if (verdict.bug_tally().good > 0 && !verdict.has_caught_by_expectation()) {
        parts.at(2).counted = "crash, but no expectation fails, so they earn nothing";
    }
    std::string text;
    for (const Part& part : parts) {
        text += formatted("  [{}] {:<11} {} of {} {}\n", part.is_met ? 'x' : ' ', part.name, part.tally.good,
                          part.tally.total, part.counted);
    }
    if (!verdict.judges_tests() && !verdict.design) {
        return text + "  [-] Bugs        judged on submission\n  [-] Variants    judged on submission\n";
    }
    return text + formatted("      {:<11} {} of {}{}\n", "Points", std::floor(verdict.points().sum()),
                            verdict.weights.sum(),
                            verdict.passed() ? "" : ", and the lesson is not passed yet");
}

}  // namespace

std::string light_line(const Lesson& lesson, const Verdict& verdict, const Look& look) {
    return formatted("{}  {}: {}\n", lamp(verdict.light(), look), lesson.id, lesson.title);
}

std::string verdict_body(const Lesson& lesson, const Verdict& verdict, const Look& look) {
    const bool were_tried = verdict.judges_tests() && !verdict.on_variants.front().tests.empty();
    std::string text = verdict.light() == Light::amber && !were_tried
                           ? "  Your tests cannot be judged until they compile.\n"
                           : part_lines(verdict);
    const NextTask task = next_task(lesson, verdict);
    text += "\n" + paragraphs(task.request, look);
    text += task.evidence.empty() ? "" : "\n" + quoted_lines(task.evidence);
    return text + (task.remark.empty() ? "" : "\n" + paragraphs(task.remark, look));
}

}  // namespace life::kata
