#include "kata/report.hpp"

#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "kata/coach.hpp"
#include "system/text.hpp"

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
        text += fmt::format("  [{}] {:<11} {} of {} {}\n", part.is_met ? 'x' : ' ', part.name,
                            part.tally.good, part.tally.total, part.counted);
    }
    if (!verdict.judges_tests() && !verdict.design) {
        return text + "  [-] Bugs        judged on submission\n  [-] Variants    judged on submission\n";
    }
    return text + fmt::format("      {:<11} {} of {}{}\n", "Points", std::floor(verdict.points().sum()),
                              verdict.weights.sum(),
                              verdict.passed() ? "" : ", and the lesson is not passed yet");
}

std::string word_for(Light light) {
    return light == Light::red ? "RED" : light == Light::amber ? "AMBER" : "GREEN";
}

std::string on_colour_of(Light light, const std::string& text) {
    const int colour = light == Light::red ? 41 : light == Light::amber ? 43 : 42;
    return fmt::format("\x1B[30;{}m{}\x1B[0m", colour, text);
}

char mark_on_bug(const Verdict& verdict, const TestRun& run, const std::string& test) {
    const TestResult* result = run.find(test);
    return result != nullptr && verdict.catches(*result) ? 'x' : '.';
}

char mark_on_variant(const TestRun& run, const std::string& test) {
    const TestResult* result = run.find(test);
    return result != nullptr && result->passed() ? '.' : '!';
}

}  // namespace

std::string quoted_lines(const std::string& evidence) {
    // Of a long failure, the line-by-line difference is the part that can be read.
    const std::size_t diff = evidence.find("With diff:");
    const std::string shown = diff > evidence.size() || diff < 400
                                  ? evidence
                                  : evidence.substr(0, evidence.find('\n') + 1) + evidence.substr(diff);
    constexpr int most_lines = 20;
    std::string text;
    std::istringstream lines{std::string(trimmed(shown))};
    int count = 0;
    for (std::string line; std::getline(lines, line) && ++count <= most_lines;) {
        text += line.empty() ? "\n" : "    " + printable(line.substr(0, 300)) + "\n";
    }
    return text + (count > most_lines ? "    ...\n" : "");
}

std::string lamp(Light light, const Look& look) {
    return look.has_colour ? on_colour_of(light, " " + word_for(light) + " ") : word_for(light);
}

std::string small_lamp(Light light, const Look& look) {
    const std::string letter = word_for(light).substr(0, 1);
    return look.has_colour ? on_colour_of(light, letter) : letter;
}

std::string light_line(const Lesson& lesson, const Verdict& verdict, const Look& look) {
    return fmt::format("{}  {}: {}\n", lamp(verdict.light(), look), lesson.id, lesson.title);
}

std::string paragraphs(const std::string& prose, const Look& look) {
    std::string text;
    std::istringstream lines(prose);
    for (std::string line; std::getline(lines, line);) {
        const bool is_kept = line.empty() || line.starts_with(' ');
        for (const std::string& part : is_kept ? std::vector{line} : wrapped_lines(line, look.width)) {
            text += printable(part) + "\n";
        }
    }
    return text;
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

std::string matrix_of(const Lesson& lesson, const Verdict& verdict) {
    if (!verdict.judges_tests()) {
        return "This lesson has no bugs or variants here, and so no matrix.\n";
    }
    std::string legend;
    std::string text;
    for (std::size_t index = 0; index < lesson.bugs.size(); ++index) {
        text += fmt::format("{:>4}", fmt::format("b{}", index + 1));
        legend += fmt::format("  b{:<3}{}\n", index + 1, lesson.bugs[index].name);
    }
    for (std::size_t index = 0; index <= lesson.variants.size(); ++index) {
        text += fmt::format("{:>4}", fmt::format("v{}", index + 1));
        legend += fmt::format("  v{:<3}{}\n", index + 1,
                              index == 0 ? "our solution" : lesson.variants[index - 1].name);
    }
    text += "\n";
    for (const TestResult& test : verdict.on_variants.front().tests) {
        for (const TestRun& run : verdict.on_bugs) {
            text += fmt::format("{:>4}", mark_on_bug(verdict, run, test.name));
        }
        for (const TestRun& run : verdict.on_variants) {
            text += fmt::format("{:>4}", mark_on_variant(run, test.name));
        }
        text += "  " + printable(test.name) + "\n";
    }
    return text + "\n  x   the test catches this bug\n  !   the test rejects this correct code\n" + legend;
}

std::string lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed) {
    std::string text;
    std::string track;
    for (const Lesson& lesson : lessons) {
        text += lesson.track == track ? "" : lesson.track + "\n";
        track = lesson.track;
        text += fmt::format("  [{}] {:<18} {:>6}  {}\n", passed.contains(lesson.id) ? 'x' : ' ', lesson.id,
                            lesson.minutes > 0 ? fmt::format("{} min", lesson.minutes) : "", lesson.title);
    }
    return text;
}

std::string short_lesson_list(const std::vector<Lesson>& lessons, const std::set<std::string>& passed) {
    std::string text;
    std::string track;
    int column = 0;
    for (const Lesson& lesson : lessons) {
        if (lesson.track != track) {
            track = lesson.track;
            text += (text.empty() ? "" : "\n") + track;
            column = 0;
        }
        text += fmt::format("{}  [{}] {:<18}", column++ % 3 == 0 ? "\n" : "",
                            passed.contains(lesson.id) ? 'x' : ' ', lesson.id);
    }
    return text + "\n";
}

}  // namespace life::kata
