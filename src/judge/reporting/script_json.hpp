#pragma once

#include "judge/course/lesson.hpp"
#include "judge/judging/verdict.hpp"

namespace life::kata {

// What --json gives.

std::string verdict_to_json(const Lesson& lesson, const Verdict& verdict);

struct ListedLesson {
    const Lesson& lesson;
    bool passed;
    bool is_begun;
    bool has_helper_tests;
};
std::string list_to_json(const std::vector<ListedLesson>& lessons);

}  // namespace life::kata
