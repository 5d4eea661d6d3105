#include "classroom/class_grader.hpp"

#include <mutex>

#include "classroom/work.hpp"
#include "life/error.hpp"
#include "system/parallel.hpp"

namespace life::classroom {

ClassGrader::ClassGrader(const Assignment& assignment, std::set<std::string> lesson_ids,
                         SubmissionGrader& grader)
    : assignment_(assignment), lesson_ids_(std::move(lesson_ids)), grader_(grader) {}

Grade ClassGrader::grade(const Submission& submission,
                         const std::function<void(const Grade&)>& on_lesson) const {
    Grade grade{submission.student};
    for (const auto& [lesson, points] : assignment_) {
        grade.marks.push_back(Mark{kata::blank_verdict(lesson).parts()}.out_of(points));
    }
    kata::Sources files;
    try {
        files = read_submission(submission.path);
    } catch (const Error& error) {
        grade.notes.emplace_back(error.what());
        return grade;
    }
    for (std::size_t index = 0; index < assignment_.size(); ++index) {
        on_lesson(grade);
        const auto& [lesson, points] = assignment_[index];
        Work work = work_for(lesson, files, lesson_ids_);
        try {
            if (!work.files.empty()) {
                grade.marks[index] = grader_.mark(lesson, work.files).out_of(points);
                work.notes.push_back(grade.marks[index].trouble);
            }
        } catch (const NotGraded& failure) {
            work.notes.push_back(std::string("NOT GRADED, so grade again: ") + failure.what());
        }
        std::erase(work.notes, "");
        for (const std::string& note : work.notes) {
            grade.notes.push_back(lesson.id + ": " + note);
        }
    }
    return grade;
}

std::vector<Grade> ClassGrader::grade_all(const std::vector<Submission>& submissions, unsigned jobs,
                                          const std::function<void(std::size_t)>& on_progress) const {
    std::vector<Grade> grades(submissions.size());
    std::mutex mutex;
    std::size_t done = 0;
    std::vector<Job> students;
    students.reserve(submissions.size());
    for (std::size_t index = 0; index < submissions.size(); ++index) {
        students.emplace_back([&, index] {
            grades[index] = grade(submissions[index]);
            const std::scoped_lock lock(mutex);
            on_progress(++done);
        });
    }
    run_in_parallel(students, jobs);
    return grades;
}

}  // namespace life::classroom
