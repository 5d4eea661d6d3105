#include "classroom/class_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "embedded/class_report_fragments.hpp"
#include "embedded/class_report_style.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"
#include "text/fragments.hpp"
#include "text/strings.hpp"

namespace life::classroom {
namespace {

/// Each value is an fmt::arg, and goes in as it is: users' text must have been through html_text.
template <typename... Values>
std::string filled(std::string_view fragment, const Values&... values) {
    return formatted_from(fragment_in(embedded::class_report_fragments, fragment),
                          fmt::make_format_args(values...));
}

std::string share_cell(double part, double whole, const std::string& label) {
    return filled("share_cell", fmt::arg("percent", 100 * part / whole), fmt::arg("label", label));
}

std::string students_cell(std::size_t count, std::size_t among) {
    return share_cell(static_cast<double>(count), static_cast<double>(among),
                      formatted("{} of {}", count, among));
}

std::string spread_of(const std::vector<Grade>& grades) {
    std::array<int, 10> counts{};
    std::vector<double> scores;
    for (const Grade& grade : grades) {
        scores.push_back(grade.score());
        ++counts.at(std::min<std::size_t>(static_cast<std::size_t>(10 * grade.score() / grade.most()), 9));
    }
    std::ranges::sort(scores);
    const double median = (scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2;
    std::string bars;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        bars += filled("bar", fmt::arg("students", counts.at(index)), fmt::arg("from", 10 * index),
                       fmt::arg("height", 75 * counts.at(index) / std::ranges::max(counts)));
    }
    return filled("spread", fmt::arg("students", grades.size()),
                  fmt::arg("most", points_text(grades.front().most())),
                  fmt::arg("lowest", points_text(scores.front())), fmt::arg("median", points_text(median)),
                  fmt::arg("highest", points_text(scores.back())), fmt::arg("bars", bars));
}

/// Rows of HTML, each under the number of students that it is about.
using Ranking = std::multimap<std::size_t, std::string, std::greater<>>;

std::string table_of(const Ranking& rows, const std::string& subject, std::size_t among) {
    std::string html;
    for (const auto& [count, row] : rows) {
        html +=
            filled("ranking_row", fmt::arg("share", students_cell(count, among)), fmt::arg("subject", row));
        html += '\n';
    }
    return rows.empty() ? filled("empty_ranking")
                        : filled("ranking", fmt::arg("subject", subject), fmt::arg("rows", html));
}

Ranking missed_bugs(const kata::Lesson& lesson, const std::vector<Mark>& marks) {
    Ranking rows;
    for (const kata::Bug& bug : lesson.bugs) {
        const auto misses = [&](const Mark& mark) {
            return std::ranges::count(mark.missed_bugs, bug.name) > 0;
        };
        if (const auto count = std::ranges::count_if(marks, misses); count > 0) {
            rows.emplace(count, filled("missed_bug", fmt::arg("name", html_text(bug.name)),
                                       fmt::arg("step", bug.step + 1),
                                       fmt::arg("behaviour", html_text(lesson.steps[bug.step].behaviour))));
        }
    }
    return rows;
}

Ranking rejected_code(const kata::Lesson& lesson, const std::vector<Mark>& marks) {
    std::map<std::string, std::set<const Mark*>> students;
    std::map<std::string, std::set<std::string>> tests;
    for (const Mark& mark : marks) {
        for (const Rejection& rejection : mark.rejections) {
            students[rejection.variant].insert(&mark);
            if (tests[rejection.variant].size() < 12) {
                tests[rejection.variant].insert(html_text(rejection.test));
            }
        }
    }
    Ranking rows;
    for (const auto& [name, rejecters] : students) {
        const auto variant = std::ranges::find(lesson.variants, name, &kata::Variant::name);
        const std::string freedom = variant != lesson.variants.end() ? html_text(variant->freedom)
                                                                     : "These tests are wrong or unfinished.";
        rows.emplace(rejecters.size(),
                     filled("rejected_code", fmt::arg("name", html_text(name)), fmt::arg("freedom", freedom),
                            fmt::arg("tests", formatted("{}", fmt::join(tests[name], ", ")))));
    }
    return rows;
}

std::string what_to_teach(const std::vector<Grade>& grades, const kata::Lesson& lesson, std::size_t index) {
    std::vector<Mark> tried;
    for (const Grade& grade : grades) {
        if (grade.marks[index].were_tests_tried) {
            tried.push_back(grade.marks[index]);
        }
    }
    return filled(
        "what_to_teach", fmt::arg("lesson", html_text(lesson.id)), fmt::arg("students", tried.size()),
        fmt::arg("missed_bugs", table_of(missed_bugs(lesson, tried), "Bug", tried.size())),
        fmt::arg("rejected_code", table_of(rejected_code(lesson, tried), "Correct version", tried.size())));
}

std::string student_row(const Grade& grade) {
    std::string scores = share_cell(grade.score(), grade.most(), points_text(grade.score()));
    for (const Mark& mark : grade.marks) {
        scores += share_cell(mark.score(), mark.most(), points_text(mark.score()));
    }
    return filled("student_row", fmt::arg("student", html_text(grade.student)), fmt::arg("scores", scores),
                  fmt::arg("notes", html_text(formatted("{}", fmt::join(grade.notes, ". ")))));
}

std::string students_by_lessons(const std::vector<Grade>& grades, const Assignment& assignment) {
    std::string lessons;
    for (const AssignedLesson& set : assignment) {
        lessons += filled("lesson_heading", fmt::arg("lesson", html_text(set.lesson.id)));
    }
    std::string rows;
    for (const Grade& grade : grades) {
        rows += student_row(grade) + '\n';
    }
    return filled("students_by_lessons", fmt::arg("lessons", lessons), fmt::arg("rows", rows));
}

}  // namespace

std::string class_report(const std::vector<Grade>& grades, const Assignment& assignment) {
    std::string advice;
    for (std::size_t index = 0; index < assignment.size(); ++index) {
        if (!assignment[index].lesson.is_open) {
            advice += what_to_teach(grades, assignment[index].lesson, index) + '\n';
        }
    }
    return filled("page", fmt::arg("style", embedded::class_report_style),
                  fmt::arg("spread", spread_of(grades)), fmt::arg("what_to_teach", advice),
                  fmt::arg("students_by_lessons", students_by_lessons(grades, assignment))) +
           '\n';
}

}  // namespace life::classroom
