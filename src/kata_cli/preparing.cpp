// Building, while the student thinks, what their next verdicts will need.

#include "kata_cli/preparing.hpp"

#include <algorithm>
#include <random>

#include "judge/judging/file_checks.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/judge_services.hpp"
#include "kata_native/warming/warmer.hpp"
#include "system/environment.hpp"
#include "system/file_lock.hpp"
#include "system/files.hpp"
#include "system/own_program.hpp"

namespace life::kata {
namespace {

/// One process at a time prepares for a cache. The newest is the one that matters, so the others give way.
class Turn {
public:
    explicit Turn(const BuildCache& cache)
        : newest_(announce(cache.root() / "newest-preparer")), lock_(cache.root() / "preparer.lock") {}

    bool is_over() const { return read_file(newest_) != ticket_; }

private:
    std::filesystem::path announce(const std::filesystem::path& file) const {
        write_scratch_file(file, ticket_);
        return file;
    }

    std::string ticket_ = std::to_string(std::random_device()());
    std::filesystem::path newest_;
    FileLock lock_;
};

}  // namespace

Precompiling precompiling_for_a_student() {
    return environment_variable("LIFE_KATA_PREPARE") == "0" ? Precompiling::on_demand : Precompiling::ahead;
}

void start_preparing(const KataSession& session, const Options& options, const Lesson& lesson) {
    Words words{own_program(), "prepare", "--workspace", session.workspace.root()};
    if (!session.workspace.holds_one_kata()) {
        // A retreat's round is known only by its folder.
        words.push_back(is_a_lesson_id(lesson.id) ? lesson.id
                                                  : session.workspace.folder_of(lesson.id).string());
    }
    for (const std::string& course : options.courses) {
        words.insert(words.end(), {"--course", course});
    }
    if (precompiling_for_a_student() == Precompiling::ahead) {
        start_in_background(words);
    }
}

int prepare_command(const Options& options) {
    KataSession session(options);
    session.require_workspace();
    const Lesson& lesson = session.lesson(session.chosen_id);
    JudgeServices services(session, Precompiling::on_demand);
    const Turn turn(services.cache);
    const auto later = std::ranges::next(std::ranges::find(session.lessons, lesson.id, &Lesson::id), 1,
                                         session.lessons.end());
    const Lesson* next = later == session.lessons.end() ? nullptr : &*later;
    for (const Lesson* each : {&lesson, next}) {
        if (each != nullptr && !turn.is_over()) {
            const Sources files = session.workspace.files_of(each->id);
            if (file_problem_in(*each, files).empty()) {
                warm_lesson(services.compiler, *each, files);
            }
            if (each == next && !turn.is_over()) {
                services.judge.judge(*each, files, {.diagnoses_crashes = false});
            }
        }
    }
    return 0;
}

}  // namespace life::kata
