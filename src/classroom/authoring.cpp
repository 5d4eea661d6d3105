#include "classroom/authoring.hpp"

#include <algorithm>

#include "judge/course/manifest.hpp"
#include "judge/sources/source_text.hpp"
#include "life/error.hpp"

namespace life::classroom {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

/// Just past the brace or the semicolon that ends what starts here.
std::size_t end_of_definition(const std::string& code, std::size_t at) {
    for (int depth = 0; at < code.size(); ++at) {
        depth += code[at] == '(' || code[at] == '{' ? 1 : 0;
        depth -= code[at] == ')' || code[at] == '}' ? 1 : 0;
        if (depth == 0 && (code[at] == '}' || code[at] == ';')) {
            return at + 1;
        }
    }
    return at;
}

void add_under(kata::Sources& files, const std::string& folder, const kata::Sources& more) {
    for (const auto& [path, text] : more) {
        files[folder + path] = text;
    }
}

}  // namespace

kata::Sources editable_copy_of(const kata::Lesson& lesson) {
    kata::Sources files = lesson.folder_files;
    add_under(files, "solution/", lesson.solution);
    return files;
}

kata::Sources handout_of(const kata::Lesson& lesson) {
    kata::Sources files{{"lesson.toml", kata::handout_manifest(lesson.folder_files.at("lesson.toml"))},
                        {"README.md", lesson.text}};
    if (!lesson.is_open) {
        const bool is_a_sample = lesson.kind == kata::LessonKind::handout;
        files["acceptance.cpp"] =
            is_a_sample ? lesson.acceptance : lesson.sample.value_or(first_test_of(lesson.acceptance));
    }
    for (const auto& [path, text] : lesson.folder_files) {
        if (text == lesson.stand_ins) {
            files[path] = text;
        }
    }
    if (lesson.program) {
        files["program.cpp"] = *lesson.program;
    }
    add_under(files, "starter/", lesson.starter);
    return files;
}

std::string first_test_of(const std::string& tests) {
    const std::string code = kata::code_only(tests);
    std::string kept;
    std::string comments;  // Those above a test go where it goes.
    bool has_test = false;
    for (std::size_t at = 0; at < code.size();) {
        const std::string_view rest =
            std::string_view(code).substr(std::min(code.find_first_not_of(" \t\r", at), code.size()));
        const bool is_plain =
            starts_with_any(rest, {"TEST(", "TEST (", "TEST_F", "TYPED_TEST(", "RC_GTEST_"});
        const bool is_test = is_plain || starts_with_any(rest, {"TEST_P", "INSTANTIATE_"});
        const std::size_t end =
            std::min(code.find('\n', is_test ? end_of_definition(code, at) : at), code.size() - 1) + 1;
        comments += tests.substr(at, end - at);
        if (!rest.starts_with('\n')) {
            kept += !is_test || (is_plain && !has_test) ? comments : "";
            comments.clear();
        }
        has_test = has_test || is_plain;
        at = end;
    }
    if (!has_test) {
        throw Error("acceptance.cpp has no plain TEST to use as a sample: give the lesson a sample.cpp");
    }
    return kept;
}

}  // namespace life::classroom
