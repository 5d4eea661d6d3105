// The only file of the classroom that includes nlohmann-json, which is slow to compile.

#include "classroom/json.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "classroom/feedback.hpp"
#include "system/text.hpp"

namespace life::kata {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally, good, total)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Part, name, counted, tally, points, weight, condition, is_met)
}  // namespace life::kata

namespace life::classroom {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FailingTest, heading, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rejection, test, variant, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, parts, trouble, failures, were_tests_tried, missed_bugs, rejections)

namespace {

using Json = nlohmann::json;

constexpr int mark_version = 1;

std::string text_of(const Json& json) {
    return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string mark_to_json(const Mark& mark) {
    return text_of({{"version", mark_version}, {"mark", mark}});
}

std::optional<Mark> mark_from_json(const std::string& text) {
    try {
        const Json json = Json::parse(text);
        return json.at("version") == mark_version ? std::optional(json.at("mark").get<Mark>()) : std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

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
    return text_of({{"score", grade.score()},
                    {"execution_time", rounded(seconds)},
                    {"output", output},
                    {"output_format", "text"},
                    {"tests", tests}});
}

}  // namespace life::classroom
