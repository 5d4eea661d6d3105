#pragma once

#include "judge/course/lesson.hpp"
#include "judge/judging/verdict.hpp"

namespace life::classroom {

struct FailingTest {
    /// Such as "Your test A.B fails on your code".
    std::string heading;
    std::string detail;
};

/// A student's test that correct code does not pass.
struct Rejection {
    std::string test;
    std::string variant;
    std::string detail{};
};

/// What is kept of a verdict: enough for the feedback and the report.
struct Mark {
    std::vector<kata::Part> parts{};
    /// A few words for the instructor, if the work did not build or its tests did not end well.
    std::string trouble{};
    std::vector<FailingTest> failures{};
    /// Whether the tests were run on the bugs and the variants.
    bool were_tests_tried = false;
    std::vector<std::string> missed_bugs{};
    std::vector<Rejection> rejections{};

    /// To two decimal places, so that the columns add up.
    double score() const;
    double most() const;
    /// The same mark, out of that many points.
    Mark out_of(double points) const;
};

Mark mark_of(const kata::Lesson& lesson, const kata::Verdict& verdict);

/// One student's row: a mark for each lesson, in the order that they were set.
struct Grade {
    std::string student;
    std::vector<Mark> marks{};
    std::vector<std::string> notes{};

    double score() const;
    double most() const;
};

/// With up to two decimals, and no trailing zeroes.
std::string points_text(double points);

}  // namespace life::classroom
