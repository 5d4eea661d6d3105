#include "kata/course/lesson.hpp"

#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life::kata {

Sources Lesson::edited(const Edit& edit) const {
    Sources tree = reference();
    std::string& code = tree.at(edit.file);
    for (const auto& [old_text, new_text] : edit.replacements) {
        const std::size_t found = code.find(old_text);
        if (found == std::string::npos || found != code.rfind(old_text)) {
            throw Error(formatted(
                "lesson {}, '{}': the text to find must stand exactly once in {}, and {}: {}", id, edit.name,
                edit.file, found == std::string::npos ? "is not there" : "is there more often", old_text));
        }
        code.replace(found, old_text.size(), new_text);
    }
    return tree;
}

std::vector<std::string> Lesson::required_files() const {
    std::vector<std::string> paths = code_files;
    if (!is_open) {
        paths.push_back(test_file);
    }
    return paths;
}

void check_has_answers(const Lesson& lesson) {
    if (lesson.kind == LessonKind::handout) {
        throw Error(lesson.id + " is a hand-out: only your instructor has its solution, bugs and variants");
    }
}

}  // namespace life::kata
