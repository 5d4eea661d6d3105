#include "kata_native/workspace/own_library.hpp"

#include <algorithm>

#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life::kata {

OwnLibrary own_library(const Workspace& workspace, const std::vector<Lesson>& lessons) {
    OwnLibrary own;
    for (const Lesson& lesson : lessons) {
        const Sources code = code_in(workspace.files_of(lesson.id));
        const auto is_in_library = [&](const std::string& path) { return lesson.library.contains(path); };
        if (lesson.is_open || code == code_in(lesson.starter) ||
            !std::ranges::all_of(lesson.code_files, is_in_library)) {
            continue;
        }
        for (const auto& [path, text] : code) {
            if (own.files.emplace(path, text).first->second != text) {
                throw Error(formatted("{} and an earlier lesson each have a different {}: rename one",
                                      lesson.id, path));
            }
        }
        own.lessons.push_back(lesson.id);
    }
    return own;
}

}  // namespace life::kata
