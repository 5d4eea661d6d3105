#include "kata/judging/test_checks.hpp"

#include "kata/compiling/includes.hpp"
#include "text/formatted.hpp"

namespace life::kata {

std::string missing_file_message(const Lesson& lesson, const Sources& student) {
    for (const std::string& path : lesson.required_files()) {
        if (!student.contains(path)) {
            return formatted(
                "{}/{} is missing. If you renamed it, give it that name again. Otherwise 'life kata init' "
                "brings it back as it was at your last check, and changes no other file.",
                lesson.id, path);
        }
    }
    return "";
}

std::string stray_include_message(const Lesson& lesson, const Sources& student) {
    const Sources tree = overlaid(lesson.library, student);
    for (const auto& [path, text] : student) {
        for (const std::string& name : closure_of(tree, path).outside) {
            if (!stays_inside(name)) {
                return formatted(
                    "{} includes \"{}\", which is not one of this lesson's files. Name a header by its path "
                    "below include/.",
                    path, name);
            }
        }
    }
    return "";
}

std::string obstacle_message(const Lesson& lesson, const Sources& student) {
    const Sources judged = lesson.is_open
                               ? under(student, "test/")
                               : closure_of(overlaid(lesson.library, student), lesson.test_file).files;
    for (const auto& [path, text] : judged) {
        if (path.starts_with("src/") && path.ends_with(".cpp")) {
            return formatted(
                "{} includes {}, so it would test your code whatever we put in its place. Remove that "
                "#include, and move tests of your own helpers to {}.",
                lesson.test_file, path, helper_tests);
        }
        if (path.starts_with("test/") && code_only(text).find("random_device") != std::string::npos) {
            return formatted(
                "{} uses std::random_device, so it is a different test each time. Give the generator a fixed "
                "seed, as in std::mt19937 numbers(1).",
                path);
        }
    }
    return "";
}

}  // namespace life::kata
