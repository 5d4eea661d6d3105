#include "classroom/gradescope_results.hpp"

#include <cmath>

#include "classroom/feedback.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace life::classroom {

std::string gradescope_results(const Grade& grade, const Assignment& assignment, double seconds) {
    const auto rounded = [](double points) { return std::round(100 * points) / 100; };
    std::string output;
    for (const std::string& note : grade.notes) {
        output += "Note: " + printable(note) + "\n";
    }
    Json tests = Json::array();
    for (std::size_t index = 0; index < assignment.size(); ++index) {
        const std::string& id = assignment[index].lesson.id;
        for (const kata::Part& part : grade.marks[index].parts) {
            tests.push_back({{"name", id + ": " + part.name},
                             {"score", rounded(part.points)},
                             {"max_score", rounded(part.weight)},
                             {"status", part.is_met && part.points == part.weight ? "passed" : "failed"},
                             {"output", feedback_on(part)},
                             {"output_format", "text"},
                             {"visibility", "visible"}});
        }
        if (const std::string faults = faults_in(grade.marks[index]); !faults.empty()) {
            output.append("\n== ").append(id).append(" ==\n").append(faults);
        }
    }
    return json_text({{"score", grade.score()},
                      {"execution_time", rounded(seconds)},
                      {"output", output},
                      {"output_format", "text"},
                      {"tests", tests}});
}

}  // namespace life::classroom
