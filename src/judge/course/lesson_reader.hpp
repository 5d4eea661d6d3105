#pragma once

#include "judge/course/lesson.hpp"

namespace life::kata {

/// A lesson as its author wrote it.
struct LessonFolder {
    std::string id;
    /// Every file, lesson.toml among them.
    Sources files;
    /// What errors call the folder, ending in a slash.
    std::string name{};
};

/// Unless the lesson is open, its files are laid over the library. Throws Error, with the place and the
/// cause.
Lesson read_lesson(const Sources& library, const LessonFolder& folder);

}  // namespace life::kata
