// The only file that includes toml++, which is slow to compile.

#include "kata/course.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "life/error.hpp"
#include "system/files.hpp"
#include "system/text.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t manifest_version = 1;

[[noreturn]] void refuse_at(const toml::source_region& place, std::string_view cause) {
    throw Error(fmt::format("{}:{}:{}: {}", place.path ? *place.path : "", place.begin.line,
                            place.begin.column, cause));
}

/// A TOML table that holds only the keys that we know.
class Table {
public:
    Table(const toml::node& node, const std::set<std::string_view>& keys) : table_(node.as_table()) {
        if (table_ == nullptr) {
            refuse_at(node.source(), "expected a table");
        }
        for (const auto& [key, value] : *table_) {
            if (!keys.contains(key.str())) {
                refuse_at(value.source(),
                          fmt::format("'{}' is not a key here: use {}", key.str(), fmt::join(keys, ", ")));
            }
        }
    }

    bool has(std::string_view key) const { return table_->contains(key); }

    double weight(std::string_view key) const {
        const double value = at(key).value_or(-1.0);
        if (!(value >= 0 && value <= 1e6)) {
            refuse(key, "must be a number of points, from 0 up");
        }
        return value;
    }

    Table table(std::string_view key, const std::set<std::string_view>& keys) const {
        return {at(key), keys};
    }

    template <class Value = std::string>
    Value get(std::string_view key) const {
        return value_of<Value>(at(key));
    }

    std::string prose(std::string_view key) const { return std::string(trimmed(get(key))); }

    /// One string, or a list of one or more.
    std::vector<std::string> strings(std::string_view key) const {
        const toml::array* list = at(key).as_array();
        if (list == nullptr || list->empty()) {
            return {get(key)};
        }
        std::vector<std::string> values;
        for (const toml::node& node : *list) {
            values.push_back(value_of<std::string>(node));
        }
        return values;
    }

    std::vector<std::string> strings_if_any(std::string_view key) const {
        return has(key) ? strings(key) : std::vector<std::string>{};
    }

    std::vector<Table> tables(std::string_view key, const std::set<std::string_view>& keys) const {
        const toml::array* list = at(key).as_array();
        if (list == nullptr) {
            refuse(key, "must be written in [[double brackets]]");
        }
        std::vector<Table> found;
        for (const toml::node& node : *list) {
            found.emplace_back(node, keys);
        }
        return found;
    }

    [[noreturn]] void refuse(std::string_view key, std::string_view cause) const {
        refuse_at((has(key) ? *table_->get(key) : *table_).source(), fmt::format("'{}' {}", key, cause));
    }

private:
    const toml::node& at(std::string_view key) const {
        if (!has(key)) {
            refuse(key, "is missing");
        }
        return *table_->get(key);
    }

    template <class Value>
    static Value value_of(const toml::node& node) {
        if (!node.is<Value>()) {
            refuse_at(node.source(),
                      std::is_same_v<Value, std::string> ? "expected a string" : "expected a whole number");
        }
        return *node.value<Value>();
    }

    const toml::table* table_;
};

toml::table parse_manifest(const fs::path& file) {
    try {
        toml::table manifest = toml::parse(read_file(file), file.string());
        if (manifest["version"].value<std::int64_t>() != manifest_version) {
            refuse_at(manifest.source(),
                      fmt::format("this release reads manifests that say version = {}", manifest_version));
        }
        return manifest;
    } catch (const toml::parse_error& error) {
        refuse_at(error.source(), error.description());
    }
}

Edit edit_from(const Table& table, const Lesson& lesson) {
    const std::vector<std::string> units = units_under(lesson.solution, "src/");
    Edit edit{table.get("name"), table.has("file") ? table.get("file") : units.front(), {}};
    if (std::ranges::count(units, edit.file) == 0) {
        table.refuse("file", "must be one of the lesson's .cpp code files");
    }
    const std::vector<std::string> old_texts = table.strings("find");
    const std::vector<std::string> new_texts = table.strings("replace");
    if (old_texts.size() != new_texts.size()) {
        table.refuse("replace", "must have as many strings as 'find'");
    }
    for (std::size_t index = 0; index < old_texts.size(); ++index) {
        edit.replacements.emplace_back(plain_text(old_texts[index]), plain_text(new_texts[index]));
    }
    return edit;
}

std::optional<std::string> read_if_there(const fs::path& file) {
    return fs::exists(file) ? std::optional(read_file(file)) : std::nullopt;
}

/// A file that solution/ lacks is the library's, and one that starter/ lacks starts as the solution.
void read_lesson_files(const Table& manifest, const fs::path& folder, Lesson& lesson) {
    const Sources reference = overlaid(
        lesson.library, read_sources(folder / (lesson.kind == LessonKind::handout ? "starter" : "solution")));
    std::vector<std::string> paths = lesson.code_files;
    paths.push_back(lesson.test_file);
    for (const std::string& path : paths) {
        if (!reference.contains(path)) {
            manifest.refuse(path == lesson.test_file ? "test" : "code",
                            "names " + path + ", which is in neither solution/ nor the library");
        }
        lesson.solution[path] = plain_text(reference.at(path));
    }
    if (units_under(lesson.solution, "src/").empty() || !lesson.test_file.starts_with("test/")) {
        manifest.refuse("code", "must name a .cpp file in src/, and 'test' one in test/");
    }
    for (const std::string& path : manifest.strings_if_any("given")) {
        if (std::ranges::count(lesson.code_files, path) == 0) {
            manifest.refuse("given", "names " + path + ", which is not in 'code'");
        }
        lesson.given[path] = lesson.solution.at(path);
    }
    lesson.starter = overlaid(lesson.solution, read_sources(folder / "starter"));
    lesson.acceptance = read_file(folder / "acceptance.cpp");
    lesson.program = read_if_there(folder / "program.cpp");
    lesson.sample = read_if_there(folder / "sample.cpp");
    lesson.spar = read_if_there(folder / "spar.cpp");
    lesson.overspecified = read_if_there(folder / "overspecified.cpp");
}

void read_open_lesson(const Table& manifest, const fs::path& folder, Lesson& lesson) {
    lesson.starter = read_sources(folder / "starter");
    lesson.solution = lesson.kind == LessonKind::handout ? lesson.starter : read_sources(folder / "solution");
    if (lesson.code_files != std::vector<std::string>{"src/main.cpp"} ||
        !lesson.starter.contains("src/main.cpp") || !lesson.solution.contains("src/main.cpp")) {
        manifest.refuse(
            "code",
            "must be just src/main.cpp in an open lesson, and both starter/ and solution/ must have it");
    }
    lesson.refactoring = manifest.has("refactoring") ? manifest.prose("refactoring") : "";
    lesson.hints = manifest.strings_if_any("hints");
    for (const Table& stage : manifest.tables("stage", {"request", "case"})) {
        lesson.stages.push_back({stage.has("request") ? plain_text(stage.prose("request")) : "", {}});
        for (const Table& example : stage.tables("case", {"name", "input", "output", "status"})) {
            lesson.stages.back().cases.push_back(
                {example.get("name"), example.get("input"), plain_text(example.get("output")),
                 example.has("status") ? example.get<std::int64_t>("status") : 0});
        }
    }
}

Points weights_from(const Table& manifest, bool is_open) {
    if (!manifest.has("weights")) {
        return is_open ? Points{100 / 3.0, 100 / 3.0, 0, 0, 100 / 3.0} : Lesson().weights;
    }
    const Table table = is_open ? manifest.table("weights", {"own_tests", "acceptance", "coverage"})
                                : manifest.table("weights", {"own_tests", "acceptance", "bugs", "variants"});
    const Points weights{table.weight("own_tests"), table.weight("acceptance"),
                         is_open ? 0 : table.weight("bugs"), is_open ? 0 : table.weight("variants"),
                         is_open ? table.weight("coverage") : 0};
    if (weights.sum() == 0) {
        manifest.refuse("weights", "must give points to at least one part");
    }
    return weights;
}

void read_answers(const Table& manifest, Lesson& lesson) {
    lesson.refactoring = manifest.prose("refactoring");
    for (const Table& step : manifest.tables("step", {"behaviour", "test_hint", "code_hint", "bug"})) {
        for (const Table& bug : step.tables("bug", {"name", "file", "find", "replace", "hints"})) {
            lesson.bugs.push_back({edit_from(bug, lesson), lesson.steps.size(), bug.strings("hints")});
        }
        lesson.steps.push_back({step.prose("behaviour"), step.prose("test_hint"), step.prose("code_hint")});
    }
    if (lesson.bugs.empty()) {
        manifest.refuse("step", "must plant at least one bug");
    }
    for (const Table& variant : manifest.tables("variant", {"name", "file", "find", "replace", "freedom"})) {
        lesson.variants.push_back({edit_from(variant, lesson), variant.prose("freedom")});
    }
}

}  // namespace

Course load_course(const fs::path& folder) {
    const toml::table document = parse_manifest(folder / "course.toml");
    const Table manifest(document, {"version", "headers", "code", "common", "play", "scaffold", "tracks"});
    const fs::path headers = fs::weakly_canonical(folder / manifest.get("headers"));
    const fs::path code = fs::weakly_canonical(folder / manifest.get("code"));
    return {folder,
            headers,
            code,
            overlaid(overlaid(read_sources(headers, "include/"), read_sources(code, "src/")),
                     read_sources(folder / manifest.get("common"))),
            read_file(folder / manifest.get("play")),
            folder / manifest.get("scaffold"),
            manifest.strings("tracks")};
}

std::string lesson_id_of(const fs::path& folder) {
    std::string id = (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path().filename();
    const auto is_allowed = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    if (id.empty() || id.starts_with('-') || !std::ranges::all_of(id, is_allowed)) {
        throw Error(folder.string() +
                    ": a lesson's folder is its ID, so name it with only letters, digits, - and _");
    }
    return id;
}

Lesson load_lesson(const Course& course, const fs::path& folder) {
    const toml::table document = parse_manifest(folder / "lesson.toml");
    const Table manifest(document,
                         {"version", "title", "track", "order", "minutes", "needs", "test", "code", "given",
                          "handout", "open", "hints", "stage", "weights", "refactoring", "step", "variant"});
    Lesson lesson;
    lesson.kind = document["handout"] == true ? LessonKind::handout : LessonKind::whole;
    lesson.is_open = document["open"] == true;
    lesson.title = manifest.get("title");
    lesson.id = lesson_id_of(folder);
    lesson.track = manifest.get("track");
    lesson.order = manifest.get<std::int64_t>("order");
    lesson.minutes = manifest.has("minutes") ? manifest.get<std::int64_t>("minutes") : 0;
    lesson.needs = manifest.strings_if_any("needs");
    lesson.weights = weights_from(manifest, lesson.is_open);
    lesson.test_file = manifest.get("test");
    lesson.code_files = manifest.strings("code");
    lesson.text = read_file(folder / "README.md");
    lesson.folder_files = read_folder(folder);
    if (lesson.is_open) {
        read_open_lesson(manifest, folder, lesson);
        return lesson;
    }
    lesson.library = course.library;
    read_lesson_files(manifest, folder, lesson);
    if (lesson.kind == LessonKind::whole) {
        read_answers(manifest, lesson);
    }
    return lesson;
}

std::vector<Lesson> load_lessons(const Course& course, const fs::path& folder) {
    if (fs::exists(folder / "lesson.toml")) {
        return {load_lesson(course, folder)};
    }
    std::vector<Lesson> lessons;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_directory() && fs::exists(entry.path() / "lesson.toml")) {
            lessons.push_back(load_lesson(course, entry.path()));
        }
    }
    if (lessons.empty() && folder != course.folder) {  // An autograder carries none of ours.
        throw Error(fmt::format("there is no lesson in {}: a lesson is a folder with a lesson.toml",
                                folder.string()));
    }
    std::ranges::sort(lessons, {}, [&](const Lesson& lesson) {
        return std::tuple(std::ranges::find(course.tracks, lesson.track), lesson.track, lesson.order,
                          lesson.id);
    });
    return lessons;
}

std::string handout_manifest(const Lesson& lesson) {
    toml::table manifest = toml::parse(lesson.folder_files.at("lesson.toml"));
    for (const char* answers : {"refactoring", "step", "variant", "hints"}) {
        manifest.erase(answers);
    }
    if (toml::array* stages = manifest["stage"].as_array()) {
        for (toml::node& stage : *stages) {
            (*stage.as_table())["case"].as_array()->truncate(1);
        }
    }
    manifest.insert("handout", true);
    std::ostringstream text;
    text << manifest << '\n';
    return text.str();
}

Deck load_deck(const fs::path& file) {
    const toml::table document = parse_manifest(file);
    const Table manifest(document, {"version", "lesson", "questions", "card"});
    Deck deck{manifest.get("lesson"), {}, manifest.strings("questions")};
    for (const Table& card : manifest.tables("card", {"id", "rule", "question", "seconds_to_green"})) {
        deck.cards.push_back({card.get("id"), card.prose("rule"), card.prose("question"),
                              card.has("seconds_to_green") ? card.get<std::int64_t>("seconds_to_green") : 0});
    }
    return deck;
}

const Lesson& lesson_named(const std::vector<Lesson>& lessons, const std::string& id) {
    // A shell completes a lesson's folder with a slash.
    const auto found = std::ranges::find(lessons, id.substr(0, id.find_last_not_of('/') + 1), &Lesson::id);
    if (found == lessons.end()) {
        throw Error(fmt::format(
            "there is no lesson '{}': 'life kata list' shows them, and --course adds an instructor's own",
            id));
    }
    return *found;
}

}  // namespace life::kata
