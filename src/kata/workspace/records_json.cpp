#include "kata/workspace/records_json.hpp"

#include "life/error.hpp"
#include "text/formatted.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

constexpr int state_version = 1;

}  // namespace

std::string state_to_json(const WorkspaceState& state) {
    Json lessons = Json::object();
    for (const auto& [id, record] : state.lessons) {
        lessons[id] = {{"passed", record.passed}, {"hints", record.hints}};
    }
    return json_text({{"version", state_version}, {"lessons", lessons}, {"courses", state.courses}});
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
            formatted("{}: {}. It holds only your progress, and none of your code: mend it, or delete it "
                      "and run 'life kata init'",
                      file, cause.substr(cause.find(' ') + 1)));
    }
}

std::string entry_to_json(const LogEntry& entry) {
    return json_line({{"version", state_version},
                      {"time", entry.time},
                      {"lesson", entry.lesson},
                      {"light", entry.light},
                      {"tests", entry.tests},
                      {"code", entry.code},
                      {"test_count", entry.test_count},
                      {"passed", entry.passed}});
}

std::vector<LogEntry> log_from_json(const std::string& lines) {
    std::vector<LogEntry> log;
    for (const std::string& line : lines_of(lines)) {
        if (const Json json = Json::parse(line, nullptr, false); json.is_object()) {
            log.push_back({json.value("time", ""), json.value("lesson", ""), json.value("light", ""),
                           json.value("tests", ""), json.value("code", ""),
                           json.value("test_count", std::size_t{0}), json.value("passed", false)});
        }
    }
    return log;
}

}  // namespace life::kata
