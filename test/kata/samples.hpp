#pragma once

#include <gmock/gmock.h>

#include "kata/course/lesson.hpp"
#include "system/processes.hpp"

namespace life::kata {

/// A lesson of two steps, each with one bug, and one variant. Its sources are only ever read as text.
inline Lesson sample_lesson(const std::string& id = "sum") {
    Lesson lesson;
    lesson.id = id;
    lesson.text = "the text";
    lesson.test_file = "test/sum_test.cpp";
    lesson.code_files = {"src/sum.cpp", "include/sum.hpp"};
    lesson.steps = {{"it adds.", "test hint 1", "code hint 1"},
                    {"it carries.", "test hint 2", "code hint 2"}};
    lesson.bugs = {{{"subtracts", "src/sum.cpp", {{"+", "-"}}}, 0, {"bug hint 1"}},
                   {{"multiplies", "src/sum.cpp", {{"+", "*"}}}, 1, {"bug hint 2"}}};
    lesson.variants = {{{"the other way round", "src/sum.cpp", {{"a + b", "b + a"}}}, "The order is open."}};
    lesson.solution = {{"include/sum.hpp", "our header"},
                       {"src/sum.cpp", "#include \"sum.hpp\"\nour code: a + b"},
                       {lesson.test_file, "#include \"sum.hpp\"\nour tests"}};
    lesson.starter = overlaid(lesson.solution, {{"src/sum.cpp", "no code"}, {lesson.test_file, "no tests"}});
    lesson.acceptance = "#include \"sum.hpp\"";
    return lesson;
}

class MockProcesses : public Processes {
public:
    MOCK_METHOD(ProcessResult, run, (const Command& command), (override));
};

}  // namespace life::kata
