#include "judge/progress/history_json.hpp"

#include "text/json.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

template <class Number>
Json or_null(const std::optional<Number>& number) {
    return number ? Json(*number) : Json();
}

template <class Number>
std::optional<Number> number_if_any(const Json& json, const char* key) {
    return json.contains(key) && json[key].is_number() ? std::optional(json[key].get<Number>())
                                                       : std::nullopt;
}

Json fields_of(const CheckRecord& check) {
    return {{"event", "check"},
            {"time", check.time},
            {"lesson", check.lesson},
            {"light", check.light},
            {"tests", check.work.tests},
            {"code", check.work.code},
            {"test_count", check.test_count},
            {"passed", check.passed},
            {"seconds", or_null(check.seconds)},
            {"acceptance_passed", or_null(check.acceptance_passed)},
            {"lines_unreached", or_null(check.lines_unreached)}};
}

Json fields_of(const PassKept& pass) {
    return {{"event", "pass"}, {"lesson", pass.lesson}, {"tests", pass.work.tests}, {"code", pass.work.code}};
}

Json fields_of(const LessonRestarted& restart) {
    return {{"event", "restart"}, {"lesson", restart.lesson}};
}

Json fields_of(const AttemptEnded& ended) {
    return {{"event", "again"}, {"lesson", ended.lesson}, {"passed", ended.had_passed}};
}

Json fields_of(const KataStarted& kata) {
    return {{"event", "kata"}, {"name", kata.name}};
}

Json fields_of(const HintsShown& hints) {
    return {{"event", "hints"}, {"lesson", hints.lesson}, {"task", hints.task}, {"count", hints.count}};
}

Json fields_of(const LessonsAdded& added) {
    return {{"event", "lessons"}, {"lessons", added.lessons}};
}

Json fields_of(const CourseAdded& course) {
    return {{"event", "course"}, {"folder", course.folder}};
}

/// Throws Json::exception if a field is missing or of the wrong type.
std::optional<HistoryEvent> event_from(const Json& json) {
    const std::string kind = json.value("event", "check");  // Version 1 logged only checks.
    if (kind == "check") {
        return CheckRecord{json.at("time"),
                           json.at("lesson"),
                           json.at("light"),
                           {json.at("tests"), json.at("code")},
                           json.at("test_count"),
                           json.at("passed"),
                           number_if_any<std::int64_t>(json, "seconds"),
                           number_if_any<std::size_t>(json, "acceptance_passed"),
                           number_if_any<std::size_t>(json, "lines_unreached")};
    }
    if (kind == "pass") {
        return PassKept{json.at("lesson"), {json.at("tests"), json.at("code")}};
    }
    if (kind == "restart") {
        return LessonRestarted{json.at("lesson")};
    }
    if (kind == "again") {
        return AttemptEnded{json.at("lesson"), json.at("passed")};
    }
    if (kind == "kata") {
        return KataStarted{json.at("name")};
    }
    if (kind == "hints") {
        return HintsShown{json.at("lesson"), json.at("task"), json.at("count")};
    }
    if (kind == "lessons") {
        return LessonsAdded{json.at("lessons").get<std::vector<std::string>>()};
    }
    return kind == "course" ? std::optional<HistoryEvent>(CourseAdded{json.at("folder")}) : std::nullopt;
}

}  // namespace

std::string event_to_json(const HistoryEvent& event) {
    Json json{{"version", workspace_version}};
    json.update(std::visit([](const auto& known) { return fields_of(known); }, event));
    return json_line(json);
}

void add_events_from_json(const std::string& lines, History& history) {
    // Version 1 wrote straight after a line that had been cut short.
    for (const std::string& line : lines_of(replaced(lines, "{\"version\":", "\n{\"version\":"))) {
        try {
            if (const auto event = line.starts_with('{') ? event_from(Json::parse(line)) : std::nullopt) {
                history.add(*event);
            }
        } catch (const Json::exception&) {
            continue;
        }
    }
}

}  // namespace life::kata
