#include "judge/reporting/report.hpp"

#include <cmath>

#include "judge/advice/coach.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

char mark_of(const Part& part) {
    if (part.is_advice) {
        return '-';
    }
    return part.is_met ? 'x' : ' ';
}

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
        text += formatted("  [{}] {:<11} {} of {} {}\n", mark_of(part), part.name, part.tally.good,
                          part.tally.total, part.counted);
    }
    if (verdict.is_own_kata) {
        return text;
    }
    if (!verdict.judges_tests() && !verdict.design) {
        return text + "  [-] Bugs        judged on submission\n  [-] Variants    judged on submission\n";
    }
    return text + formatted("      {:<11} {} of {}\n", "Points", std::floor(verdict.points().sum()),
                            verdict.weights.sum());
}

}  // namespace

std::string headline_start(const Lesson& lesson, const Verdict& verdict, const TextStyle& style) {
    return formatted("{}  {}: {}", light_badge(verdict.light(), style), lesson.id, printable(lesson.title));
}

std::string headline_end(const Verdict& verdict) {
    if (verdict.is_own_kata) {
        return "\n";
    }
    return verdict.passed() ? "  [PASSED]\n" : "  [not passed yet]\n";
}

std::string verdict_body(const Lesson& lesson, const Verdict& verdict, const TextStyle& style) {
    std::string text = verdict.light() == Light::amber && !verdict.were_tests_tried()
                           ? "  Your tests cannot be judged until they compile.\n"
                           : part_lines(verdict);
    text += "\n" + task_text(next_task(lesson, verdict), style);
    const std::string note = note_on_unused_files(verdict);
    return text + (note.empty() ? "" : "\n" + wrapped_prose(note, style));
}

std::string task_text(const NextTask& task, const TextStyle& style) {
    const auto& [evidence, advice] = task.explanation;
    std::string text = wrapped_prose(task.request, style);
    text += evidence.empty() ? "" : "\n" + quoted_lines(evidence);
    text += advice.empty() ? "" : "\n" + wrapped_prose(advice, style);
    return text + (task.listing.empty() ? "" : "\nOur test is:\n\n" + quoted_lines(task.listing, 50));
}

}  // namespace life::kata
