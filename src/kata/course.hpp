#pragma once

#include "kata/lesson.hpp"

namespace life::kata {

/// A folder with a course.toml, and a subfolder for each lesson.
struct Course {
    std::filesystem::path folder;
    std::filesystem::path library_headers;
    std::filesystem::path library_code;
    Sources library;
    /// What `play` starts.
    std::string play_program;
    std::vector<std::string> tracks;

    /// The folders of its lessons, in no order.
    std::vector<std::filesystem::path> lesson_folders() const;
};

// These throw Error, with the file, the place and the cause.

Course load_course(const std::filesystem::path& folder);
Lesson load_lesson(const Course& course, const std::filesystem::path& folder);

/// In the order that they are taken.
std::vector<Lesson> load_lessons(const Course& course);

const Lesson& lesson_named(const std::vector<Lesson>& lessons, const std::string& id);

}  // namespace life::kata
