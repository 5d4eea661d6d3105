#include "classroom/class_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "text/escape.hpp"
#include "text/formatted.hpp"

namespace life::classroom {
namespace {

constexpr const char* page_top = R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Class report</title>
<style>
:root { color-scheme: light dark }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #8886 }
table { border-collapse: collapse; width: 100% }
th, td { padding: .3rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid #8883 }
td { overflow-wrap: anywhere }
.wide { overflow-x: auto } .wide td { min-width: 9rem } .wide .share { min-width: 3rem }
.share { white-space: nowrap; width: 9rem; background: linear-gradient(90deg, #0072b266 var(--share), #0000 0) }
.spread { display: flex; gap: 3px; text-align: center; font-size: .85rem }
.spread div { flex: 1; height: 12rem; display: flex; flex-direction: column; justify-content: end }
.spread i { background: #0072b2; border-bottom: 1px solid #888 }
small { display: block; opacity: .75 }
</style>
<h1>Class report</h1>
)";

std::string share_cell(double part, double whole, const std::string& label) {
    return formatted(R"(<td class="share" style="--share:{:.0f}%">{}</td>)", 100 * part / whole, label);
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
    std::string html = formatted(
        "<h2>The spread of scores</h2>\n<p>Students: {}. Out of {}, the lowest score is {}, the median {} "
        "and the "
        "highest {}. Each bar counts the students who have at least that share of the points, and less than "
        "the next.</p>\n"
        "<div class=\"spread\">",
        grades.size(), points_text(grades.front().most()), points_text(scores.front()),
        points_text((scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2),
        points_text(scores.back()));
    for (std::size_t index = 0; index < counts.size(); ++index) {
        html += formatted(R"(<div>{}<i style="height:{}%"></i>{}%</div>)", counts.at(index),
                          75 * counts.at(index) / std::ranges::max(counts), 10 * index);
    }
    return html + "</div>\n";
}

/// Rows of HTML, each under the number of students that it is about.
using Ranking = std::multimap<std::size_t, std::string, std::greater<>>;

std::string table_of(const Ranking& rows, const std::string& subject, std::size_t among) {
    std::string html = "<table><tr><th>Students<th>" + subject;
    for (const auto& [count, row] : rows) {
        html += "\n<tr>" + students_cell(count, among) + "<td>" + row;
    }
    return rows.empty() ? "<p>None.</p>\n" : html + "</table>\n";
}

Ranking missed_bugs(const kata::Lesson& lesson, const std::vector<Mark>& marks) {
    Ranking rows;
    for (const kata::Bug& bug : lesson.bugs) {
        const auto misses = [&](const Mark& mark) {
            return std::ranges::count(mark.missed_bugs, bug.name) > 0;
        };
        if (const auto count = std::ranges::count_if(marks, misses); count > 0) {
            rows.emplace(count, formatted("{}<small>Step {}: {}</small>", html_text(bug.name), bug.step + 1,
                                          html_text(lesson.steps[bug.step].behaviour)));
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
        rows.emplace(
            rejecters.size(),
            formatted("{}<small>{}</small><small>Rejected by tests such as: {}</small>", html_text(name),
                      variant != lesson.variants.end() ? html_text(variant->freedom)
                                                       : "These tests are wrong or unfinished.",
                      fmt::join(tests[name], ", ")));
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
    return formatted(
        "<h2>What to teach next: {}</h2>\n<p>Students whose tests could be tried: {}.</p>\n"
        "<h3>Bugs that were missed</h3>\n{}<h3>Correct code that tests rejected</h3>\n{}",
        html_text(lesson.id), tried.size(), table_of(missed_bugs(lesson, tried), "Bug", tried.size()),
        table_of(rejected_code(lesson, tried), "Correct version", tried.size()));
}

std::string students_by_lessons(const std::vector<Grade>& grades, const Assignment& assignment) {
    std::string html = "<h2>Students by lessons</h2>\n<div class=\"wide\"><table><tr><th>Student<th>Score";
    for (const SetLesson& set : assignment) {
        html += "<th>" + html_text(set.lesson.id);
    }
    html += "<th>Note";
    for (const Grade& grade : grades) {
        html += "\n<tr><td>" + html_text(grade.student) +
                share_cell(grade.score(), grade.most(), points_text(grade.score()));
        for (const Mark& mark : grade.marks) {
            html += share_cell(mark.score(), mark.most(), points_text(mark.score()));
        }
        html += "<td>" + html_text(formatted("{}", fmt::join(grade.notes, ". ")));
    }
    return html + "</table></div>\n";
}

}  // namespace

std::string class_report(const std::vector<Grade>& grades, const Assignment& assignment) {
    std::string html = page_top + spread_of(grades);
    for (std::size_t index = 0; index < assignment.size(); ++index) {
        html +=
            assignment[index].lesson.is_open ? "" : what_to_teach(grades, assignment[index].lesson, index);
    }
    return html + students_by_lessons(grades, assignment) + "</html>\n";
}

}  // namespace life::classroom
