#pragma once

#include "kata/course/lesson.hpp"

namespace life::kata {

// These throw Error, with the file, the place and the cause.

/// The lesson in a folder that has a lesson.toml. Unless it is open, its files are laid over the library.
Lesson read_lesson(const Sources& library, const std::filesystem::path& folder);

std::string lesson_id_of(const std::filesystem::path& folder);

}  // namespace life::kata
