#pragma once

#include "judge/advice/explanation.hpp"
#include "judge/course/lesson.hpp"
#include "judge/execution/lesson_executor.hpp"
#include "judge/judging/tally.hpp"

// The checks of a lesson's requirements on the structure of the code.

namespace life::kata {

struct RequirementResult {
    bool is_met = false;
    /// Why not.
    Explanation explanation{};
    /// The lesson's code that shows it.
    std::string listing{};
};

struct Structure {
    /// One for each of the lesson's requirements.
    std::vector<RequirementResult> results{};
    bool was_checked = false;

    Tally tally() const;
};

/// The student's code must compile, or else a line that must not compile would prove nothing.
Structure structure_of(LessonExecutor& executor, const Limits& limits, const Lesson& lesson,
                       const Sources& files);

}  // namespace life::kata
