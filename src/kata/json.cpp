// The only file that includes nlohmann-json, which is slow to compile.

#include "kata/json.hpp"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "kata/coach.hpp"
#include "life/error.hpp"

namespace life::kata {
namespace {

using Json = nlohmann::ordered_json;

constexpr int state_version = 1;

std::string text_of(const Json& json, int indent = 2) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json tally_json(const char* good, Tally tally) {
    return {{good, tally.good}, {"total", tally.total}};
}

}  // namespace

std::string state_to_json(const WorkspaceState& state) {
    Json lessons = Json::object();
    for (const auto& [id, record] : state.lessons) {
        lessons[id] = {{"passed", record.passed}, {"hints", record.hints}};
    }
    return text_of({{"version", state_version}, {"lessons", lessons}, {"courses", state.courses}});
}

WorkspaceState state_from_json(const std::string& text, const std::string& file) {
    try {
        const Json json = Json::parse(text);
        if (json.at("version").get<int>() > state_version) {
            throw Error(file + ": a later release of life wrote this workspace. Use that release");
        }
        Records records;
        for (const auto& lesson : json.at("lessons").items()) {
            records[lesson.key()] = {lesson.value().at("passed").get<bool>(),
                                     lesson.value().at("hints").get<std::map<std::string, std::size_t>>()};
        }
        return {records, json.value("courses", std::vector<std::string>{})};
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw Error(
            fmt::format("{}: {}. It holds only your progress, and none of your code: mend it, or delete it "
                        "and run 'life kata init'",
                        file, cause.substr(cause.find(' ') + 1)));
    }
}

std::string entry_to_json(const LogEntry& entry) {
    return text_of({{"version", state_version},
                    {"time", entry.time},
                    {"lesson", entry.lesson},
                    {"light", entry.light},
                    {"tests", entry.tests},
                    {"code", entry.code},
                    {"test_count", entry.test_count},
                    {"passed", entry.passed}},
                   -1);
}

std::vector<LogEntry> log_from_json(const std::string& lines) {
    std::vector<LogEntry> log;
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line);) {
        if (const Json json = Json::parse(line, nullptr, false); json.is_object()) {
            log.push_back({json.value("time", ""), json.value("lesson", ""), json.value("light", ""),
                           json.value("tests", ""), json.value("code", ""),
                           json.value("test_count", std::size_t{0}), json.value("passed", false)});
        }
    }
    return log;
}

std::string round_to_json(const Round& round) {
    return text_of({{"version", state_version},
                    {"card", round.card},
                    {"seconds", round.seconds},
                    {"seconds_used", round.seconds_used},
                    {"lights", round.lights},
                    {"over", round.is_over}});
}

std::optional<Round> round_from_json(const std::string& text, int number) {
    try {
        const Json json = Json::parse(text);
        return Round{number,
                     json.at("card"),
                     json.at("seconds"),
                     json.at("seconds_used"),
                     json.at("lights").get<std::vector<std::string>>(),
                     json.at("over")};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

std::string verdict_to_json(const Lesson& lesson, const Verdict& verdict) {
    const Points points = verdict.points();
    const NextTask task = next_task(lesson, verdict);
    const auto if_judged = [&](const Json& value) { return verdict.judges_tests() ? value : Json(); };
    return text_of(
        {{"lesson", verdict.lesson},
         {"passed", verdict.passed()},
         {"light", name_of(verdict.light())},
         {"own_tests", tally_json("passed", verdict.own_tally())},
         {"acceptance", tally_json("passed", verdict.acceptance_tally())},
         {"bugs", if_judged(tally_json("caught", verdict.bug_tally()))},
         {"variants", if_judged(tally_json("accepted", verdict.variant_tally()))},
         {"coverage",
          verdict.design ? tally_json("covered", {verdict.design->covered, verdict.design->total}) : Json()},
         {"points",
          {{"own_tests", points.own_tests},
           {"acceptance", points.acceptance},
           {"bugs", if_judged(points.bugs)},
           {"variants", if_judged(points.variants)},
           {"coverage", verdict.design ? Json(points.coverage) : Json()}}},
         {"next", {{"request", task.request}, {"evidence", task.evidence}, {"remark", task.remark}}}});
}

std::string list_to_json(const std::vector<ListedLesson>& lessons) {
    Json list = Json::array();
    for (const ListedLesson& listed : lessons) {
        const Lesson& lesson = listed.lesson;
        std::vector<std::string> tests{lesson.id + "/" + lesson.test_file};
        if (listed.has_helper_tests) {
            tests.push_back(lesson.id + "/" + helper_tests);
        }
        std::vector<std::string> code;
        for (const std::string& path : lesson.code_files) {
            code.push_back(lesson.id + "/" + path);
        }
        list.push_back({{"id", lesson.id},
                        {"title", lesson.title},
                        {"track", lesson.track},
                        {"passed", listed.passed},
                        {"begun", listed.is_begun},
                        {"test_files", tests},
                        {"code_files", code}});
    }
    return text_of(list);
}

}  // namespace life::kata
