#include "judge/course/lesson_reader.hpp"

#include <algorithm>

#include "judge/course/manifest.hpp"
#include "judge/sources/includes.hpp"
#include "life/error.hpp"

namespace life::kata {
namespace {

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
    if (manifest.has("oracle")) {
        lesson.oracle = file_if_any(lesson, manifest.text("oracle"));
        if (!lesson.oracle) {
            manifest.refuse("oracle", "must name a file in the lesson's folder");
        }
    }
    for (const ManifestTable& stage : manifest.tables("stage", {"request", "case"})) {
        lesson.stages.push_back({stage.has("request") ? stage.prose("request") : "", {}});
        for (const ManifestTable& example : stage.tables("case", {"name", "input", "output", "status"})) {
            lesson.stages.back().cases.push_back({example.text("name"), example.text("input"),
                                                  plain_text(example.text("output")),
                                                  example.number_or_zero("status")});
        }
    }
}

Points weights_from(const ManifestTable& manifest, bool is_open) {
    if (!manifest.has("weights")) {
        return is_open ? Points{100 / 3.0, 100 / 3.0, 0, 0, 100 / 3.0} : Lesson().weights;
    }
    const ManifestTable table =
        is_open ? manifest.table("weights", {"own_tests", "acceptance", "coverage"})
                : manifest.table("weights", {"own_tests", "acceptance", "bugs", "variants"});
    const Points weights{table.weight("own_tests"), table.weight("acceptance"),
                         is_open ? 0 : table.weight("bugs"), is_open ? 0 : table.weight("variants"),
                         is_open ? table.weight("coverage") : 0};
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

Lesson read_lesson(const Sources& library, const LessonFolder& folder) {
    const ManifestTable manifest = ManifestTable::parse(
        required_file(folder, "lesson.toml"), folder.name + "lesson.toml",
        {"version", "title", "track", "order", "minutes", "needs", "test", "code", "given", "handout", "open",
         "hints", "stage", "oracle", "weights", "refactoring", "step", "variant"});
    Lesson lesson;
    lesson.kind = manifest.flag("handout") ? LessonKind::handout : LessonKind::whole;
    lesson.is_open = manifest.flag("open");
    lesson.title = manifest.text("title");
    lesson.id = folder.id;
    lesson.track = manifest.text("track");
    lesson.order = manifest.number("order");
    lesson.minutes = manifest.number_or_zero("minutes");
    lesson.needs = manifest.strings_if_any("needs");
    lesson.weights = weights_from(manifest, lesson.is_open);
    lesson.test_file = manifest.text("test");
    lesson.code_files = manifest.strings("code");
    lesson.text = required_file(folder, "README.md");
    lesson.folder_files = folder.files;
    if (lesson.is_open) {
        read_open_lesson(manifest, lesson);
        return lesson;
    }
    lesson.library = library;
    read_lesson_files(manifest, folder, lesson);
    if (lesson.kind == LessonKind::whole) {
        read_answers(manifest, lesson);
    }
    return lesson;
}

}  // namespace life::kata
