#include "classroom/spreadsheet.hpp"

#include <fmt/ranges.h>

#include "text/escape.hpp"
#include "text/formatted.hpp"

namespace life::classroom {

std::string grades_csv(const std::vector<Grade>& grades, const Assignment& assignment) {
    std::string csv = "\xEF\xBB\xBFstudent,score,max_score,";
    for (const AssignedLesson& set : assignment) {
        csv += csv_cell(set.lesson.id) + ",";
    }
    csv += "note\r\n";
    for (const Grade& grade : grades) {
        csv += formatted("{},{},{},", csv_cell(grade.student), points_text(grade.score()),
                         points_text(grade.most()));
        for (const Mark& mark : grade.marks) {
            csv += points_text(mark.score()) + ",";
        }
        csv += csv_cell(formatted("{}", fmt::join(grade.notes, ". "))) + "\r\n";
    }
    return csv;
}

}  // namespace life::classroom
