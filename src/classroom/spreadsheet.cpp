#include "classroom/spreadsheet.hpp"

#include <fmt/ranges.h>

#include "system/text.hpp"

namespace life::classroom {
namespace {

std::string text_cell(const std::string& text) {
    const std::string line = printable(text);
    std::string cell = trimmed(line).find_first_of("=+-@") == 0 ? "'" : "";
    for (const char letter : line) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    // In some countries Excel splits at a semicolon.
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace

std::string grades_csv(const std::vector<Grade>& grades, const Assignment& assignment) {
    std::string csv = "\xEF\xBB\xBFstudent,score,max_score,";
    for (const SetLesson& set : assignment) {
        csv += text_cell(set.lesson.id) + ",";
    }
    csv += "note\r\n";
    for (const Grade& grade : grades) {
        csv += fmt::format("{},{},{},", text_cell(grade.student), points_text(grade.score()),
                           points_text(grade.most()));
        for (const Mark& mark : grade.marks) {
            csv += points_text(mark.score()) + ",";
        }
        csv += text_cell(fmt::format("{}", fmt::join(grade.notes, ". "))) + "\r\n";
    }
    return csv;
}

}  // namespace life::classroom
