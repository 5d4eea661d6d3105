#include "classroom/assignment.hpp"

#include <algorithm>
#include <sstream>

#include "life/error.hpp"
#include "text/strings.hpp"

namespace life::classroom {

Assignment assignment_of(const std::vector<std::string>& choices, const std::vector<kata::Lesson>& lessons) {
    Assignment assignment;
    for (const std::string& choice : choices) {
        const std::size_t mark = choice.find('=');
        const std::string id(trimmed(choice.substr(0, mark)));
        const kata::Lesson& lesson = kata::lesson_named(lessons, id);
        double points = lesson.weights.sum();
        if (mark != std::string::npos) {
            std::istringstream number(choice.substr(mark + 1));
            if (!(number >> points) || !number.eof() || points <= 0 || points > 1e6) {
                throw Error("--lessons: in '" + choice +
                            "' the points must be a number above 0, as in ID=20");
            }
        }
        check_has_answers(lesson);
        if (std::ranges::any_of(assignment,
                                [&](const AssignedLesson& set) { return set.lesson.id == lesson.id; })) {
            throw Error("--lessons names " + lesson.id + " twice");
        }
        assignment.push_back({lesson, points});
    }
    return assignment;
}

}  // namespace life::classroom
