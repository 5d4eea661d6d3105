#include "judge/course/lesson_reader.hpp"

#include <algorithm>

#include "judge/course/manifest.hpp"
#include "judge/sources/includes.hpp"
#include "life/error.hpp"

namespace life::kata {
namespace {

constexpr std::int64_t newest_lesson_version = 2;

const std::string& required_file(const LessonFolder& folder, const std::string& path) {
    if (!folder.files.contains(path)) {
        throw Error(folder.name + path + " is missing");
    }
    return folder.files.at(path);
}

Edit edit_from(const ManifestTable& table, const Lesson& lesson) {
    const std::vector<std::string> units = units_under(lesson.solution, "src/");
    Edit edit{table.text("name"), table.has("file") ? table.text("file") : units.front(), {}};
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

std::optional<std::string> file_if_any(const Lesson& lesson, const std::string& name) {
    return lesson.folder_files.contains(name) ? std::optional(lesson.folder_files.at(name)) : std::nullopt;
}

/// A file that solution/ lacks is the library's, and one that starter/ lacks starts as the solution.
void read_lesson_files(const ManifestTable& manifest, const LessonFolder& folder, Lesson& lesson) {
    const Sources reference = overlaid(
        lesson.library,
        sources_in(lesson.folder_files, lesson.kind == LessonKind::handout ? "starter/" : "solution/"));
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
    lesson.starter = overlaid(lesson.solution, sources_in(lesson.folder_files, "starter/"));
    lesson.acceptance = required_file(folder, "acceptance.cpp");
    lesson.program = file_if_any(lesson, "program.cpp");
    lesson.sample = file_if_any(lesson, "sample.cpp");
    lesson.spar = file_if_any(lesson, "spar.cpp");
    lesson.overspecified = file_if_any(lesson, "overspecified.cpp");
}

std::optional<std::string> file_named_by(const ManifestTable& manifest, std::string_view key,
                                         const Lesson& lesson) {
    if (manifest.has(key) && !lesson.folder_files.contains(manifest.text(key))) {
        manifest.refuse(key, "must name a file in the lesson's folder");
    }
    return manifest.has(key) ? file_if_any(lesson, manifest.text(key)) : std::nullopt;
}

void read_open_lesson(const ManifestTable& manifest, Lesson& lesson) {
    lesson.starter = sources_in(lesson.folder_files, "starter/");
    lesson.solution =
        lesson.kind == LessonKind::handout ? lesson.starter : sources_in(lesson.folder_files, "solution/");
    if (lesson.code_files != std::vector<std::string>{"src/main.cpp"} ||
        !lesson.starter.contains("src/main.cpp") || !lesson.solution.contains("src/main.cpp")) {
        manifest.refuse(
            "code",
            "must be just src/main.cpp in an open lesson, and both starter/ and solution/ must have it");
    }
    lesson.refactoring = manifest.has("refactoring") ? manifest.prose("refactoring") : "";
    lesson.hints = manifest.strings_if_any("hints");
    lesson.oracle = file_named_by(manifest, "oracle", lesson);
    lesson.stand_ins = file_named_by(manifest, "stand_ins", lesson);
    for (const ManifestTable& stage : manifest.tables("stage", {"request", "case"})) {
        lesson.stages.push_back({stage.has("request") ? stage.prose("request") : "", {}});
        for (const ManifestTable& example :
             stage.tables("case", {"name", "input", "output", "status", "must_be_tested"})) {
            lesson.stages.back().cases.push_back(
                {example.text("name"), example.text("input"), plain_text(example.text("output")),
                 example.number_or_zero("status"), example.flag("must_be_tested")});
        }
    }
}

Points weights_from(const ManifestTable& manifest, const Lesson& lesson) {
    std::map<std::string_view, double Points::*> parts{{"own_tests", &Points::own_tests},
                                                       {"acceptance", &Points::acceptance}};
    if (!lesson.is_open) {
        parts.insert({{"bugs", &Points::bugs}, {"variants", &Points::variants}});
    } else if (lesson.has_mutants) {
        parts.insert({{"coverage", &Points::coverage}, {"mutants", &Points::mutants}});
    } else {
        parts.insert({"coverage", &Points::coverage});
    }
    if (!lesson.requirements.empty()) {
        parts.insert({"structure", &Points::structure});
    }
    ManifestTable::Keys keys;
    for (const auto& [key, part] : parts) {
        keys.insert(key);
    }
    Points weights;
    for (const auto& [key, part] : parts) {
        weights.*part = manifest.has("weights") ? manifest.table("weights", keys).weight(key)
                                                : 100.0 / static_cast<double>(parts.size());
    }
    if (weights.sum() == 0) {
        manifest.refuse("weights", "must give points to at least one part");
    }
    return weights;
}

void read_answers(const ManifestTable& manifest, Lesson& lesson) {
    lesson.refactoring = manifest.prose("refactoring");
    for (const ManifestTable& step :
         manifest.tables("step", {"behaviour", "test_hint", "code_hint", "bug"})) {
        for (const ManifestTable& bug : step.tables("bug", {"name", "file", "find", "replace", "hints"})) {
            lesson.bugs.push_back({edit_from(bug, lesson), lesson.steps.size(), bug.strings("hints")});
        }
        lesson.steps.push_back({step.prose("behaviour"), step.prose("test_hint"), step.prose("code_hint")});
    }
    if (lesson.bugs.empty()) {
        manifest.refuse("step", "must plant at least one bug");
    }
    for (const ManifestTable& variant :
         manifest.tables("variant", {"name", "file", "find", "replace", "freedom"})) {
        lesson.variants.push_back({edit_from(variant, lesson), variant.prose("freedom")});
    }
}

}  // namespace

Lesson read_lesson(const Library& library, const LessonFolder& folder) {
    const ManifestTable manifest = ManifestTable::parse(
        required_file(folder, "lesson.toml"), folder.name + "lesson.toml",
        {"version",  "title",     "track",   "order",       "minutes", "needs",  "test",      "code",
         "given",    "handout",   "open",    "hints",       "stage",   "oracle", "stand_ins", "mutants",
         "optimise", "structure", "weights", "refactoring", "step",    "variant"},
        newest_lesson_version);
    Lesson lesson;
    lesson.kind = manifest.flag("handout") ? LessonKind::handout : LessonKind::whole;
    lesson.is_open = manifest.flag("open");
    lesson.title = manifest.text("title");
    lesson.id = folder.id;
    lesson.track = manifest.text("track");
    lesson.order = manifest.number("order");
    lesson.minutes = manifest.number_or_zero("minutes");
    lesson.needs = manifest.strings_if_any("needs");
    lesson.is_optimised = manifest.flag("optimise");
    lesson.has_mutants = lesson.is_open && manifest.flag("mutants");
    lesson.test_file = manifest.text("test");
    lesson.code_files = manifest.strings("code");
    lesson.text = required_file(folder, "README.md");
    lesson.requirements = requirements_in(manifest, lesson.text);
    lesson.weights = weights_from(manifest, lesson);
    lesson.folder_files = folder.files;
    if (lesson.is_open) {
        read_open_lesson(manifest, lesson);
        return lesson;
    }
    lesson.library = manifest.version() == 1 ? overlaid(library.files, library.for_version_1) : library.files;
    read_lesson_files(manifest, folder, lesson);
    if (lesson.kind == LessonKind::whole) {
        read_answers(manifest, lesson);
    }
    return lesson;
}

}  // namespace life::kata
