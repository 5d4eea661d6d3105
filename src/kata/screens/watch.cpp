#include "kata/screens/watch.hpp"

#include <utility>

#include "kata/coaching/lesson_list.hpp"
#include "kata/coaching/report.hpp"
#include "kata/coaching/tutor.hpp"
#include "kata/workspace/costs.hpp"
#include "text/formatted.hpp"

namespace life::kata {

using namespace std::chrono_literals;

Watch::Watch(const Workspace& workspace, const std::vector<Lesson>& lessons, Judge& judge,
             Processes& processes, Desk& desk, SetCancelled set_cancelled)
    : workspace_(workspace),
      lessons_(lessons),
      judge_(judge),
      processes_(processes),
      desk_(desk),
      checks_([this] { return workspace_.files_of(lesson().id); },
              [this](const Sources& files) { return check(files); },
              [this, set_cancelled = std::move(set_cancelled)](bool is_cancelled) {
                  set_cancelled(is_cancelled);
                  warm_up_ = {};  // Whatever stops a check stops this too.
              }) {}

void Watch::run(std::size_t first_lesson) {
    index_ = first_lesson;
    for (;;) {
        if (checks_.look()) {
            verdict_.reset();
        }
        if (std::optional<Verdict> verdict = checks_.take()) {
            finish_check(*std::move(verdict));
        }
        const std::optional<int> key = desk_.wait_for_key(50ms);
        if (key == 'q' || (key == Desk::end_of_input && verdict_)) {
            return;
        }
        if (key) {
            on_key(*key);
        }
    }
}

std::string Watch::heading() const {
    const std::filesystem::path text =
        std::filesystem::proximate(workspace_.root() / lesson().id / "README.md");
    return paragraphs(
        formatted("Lesson {} of {}. Its text is {}\n\n", index_ + 1, lessons_.size(), text.string()),
        desk_.look());
}

Verdict Watch::check(const Sources& files) {
    desk_.show_meanwhile(heading() + "Compiling. The first time in a lesson takes longest.\n");
    std::string top;
    Judging judging;
    judging.on_light = [&](const Verdict& verdict) {
        top = heading() + light_line(lesson(), verdict, desk_.look());
    };
    judging.on_progress = [&](std::size_t done, std::size_t total) {
        desk_.show_meanwhile(formatted("{}  Trying your tests on our code: {} of {}\n", top, done, total));
    };
    return judge_.judge(lesson(), files, judging);
}

void Watch::finish_check(Verdict verdict) {
    verdict_ = std::move(verdict);
    workspace_.record_check(checks_.files(), *verdict_, time_of_day());
    costs_ = note_costs(workspace_, lesson(), checks_.files(), *verdict_, processes_);
    show_verdict(
        std::exchange(is_hint_owed_, false) ? next_hint(workspace_, lesson(), *verdict_, desk_.look()) : "");
    if (index_ + 1 < lessons_.size()) {
        // Judging the next starter builds its bugs while the student is thinking.
        warm_up_ = std::async(std::launch::async, [this, next = index_ + 1] {
            judge_.judge(lessons_[next], lessons_[next].starter);
        });
    }
}

void Watch::on_key(int key) {
    if (key == 'n' || key == 'p') {
        checks_.start_over();
        index_ =
            key == 'n' ? std::min(index_ + 1, lessons_.size() - 1) : std::max<std::size_t>(index_, 1) - 1;
        verdict_.reset();
    } else if (!verdict_) {
        is_hint_owed_ = is_hint_owed_ || key == 'h';
    } else if (key == 'h') {
        show_verdict(next_hint(workspace_, lesson(), *verdict_, desk_.look()));
    } else if (key == 'l') {
        desk_.show(short_lesson_list(lessons_, workspace_.passed_lessons()) + "\nSpace goes back.\n");
    } else if (key == ' ') {
        show_verdict();
    }
}

void Watch::show_verdict(const std::string& addition) {
    const Look look = desk_.look();
    const std::string onward =
        verdict_->passed() && index_ + 1 < lessons_.size() ? "\nPress n for the next lesson.\n" : "";
    // The light is at the foot too, in case a long failure has pushed the top away.
    desk_.show(formatted("{}{}{}{}\n{}  Save to check.  h hint  n next  p previous  l list  q quit\n",
                         heading(), light_line(lesson(), *verdict_, look),
                         verdict_body(lesson(), *verdict_, look) + costs_ + onward,
                         addition.empty() ? "" : "\n" + addition, lamp(verdict_->light(), look)));
}

}  // namespace life::kata
