#include "kata_native/screens/watch.hpp"

#include <utility>

#include "judge/advice/coach.hpp"
#include "judge/reporting/lesson_list.hpp"
#include "judge/reporting/report.hpp"
#include "kata_files/recording.hpp"
#include "text/formatted.hpp"

namespace life::kata {

using namespace std::chrono_literals;

Watch::Watch(const Workspace& workspace, const std::vector<Lesson>& lessons, Judge& judge,
             WatchTerminal& terminal, SetCancelled set_cancelled, Prepare prepare)
    : workspace_(workspace),
      lessons_(lessons),
      judge_(judge),
      terminal_(terminal),
      prepare_(std::move(prepare)),
      checks_([this] { return workspace_.files_of(lesson().id); },
              [this](const Sources& files) { return check(files); }, std::move(set_cancelled)) {}

bool Watch::run(std::size_t first_lesson) {
    index_ = first_lesson;
    for (;;) {
        if (checks_.poll()) {
            verdict_.reset();
            has_failed_ = false;
        }
        take_verdict();
        const std::optional<int> key = terminal_.wait_for_key(50ms);
        if (key == 'q' || (key == WatchTerminal::end_of_input && (verdict_ || has_failed_))) {
            return !has_failed_;
        }
        if (key) {
            on_key(*key);
        }
    }
}

std::string Watch::heading() const {
    const auto shown = [](const std::filesystem::path& path) {
        return std::filesystem::proximate(path).string();
    };
    const std::filesystem::path folder = workspace_.folder_of(lesson().id);
    if (lesson().kind == LessonKind::own) {
        return wrapped_prose(formatted("Watching src and test in {}\n\n", shown(folder)), terminal_.style());
    }
    return wrapped_prose(formatted("Lesson {} of {}. Its text is {}{}\n\n", index_ + 1, lessons_.size(),
                                   shown(folder / "README.md"),
                                   lesson().is_open ? ""
                                                    : ", and our headers are in " +
                                                          shown(workspace_.root() / library_headers_folder)),
                         terminal_.style());
}

Verdict Watch::check(const Sources& files) {
    terminal_.show_meanwhile(heading() + "Compiling. The first time in a lesson takes longest.\n");
    std::string top;
    JudgeOptions options;
    options.on_light = [&](const Verdict& verdict) {
        top = heading() + headline_start(lesson(), verdict, terminal_.style()) + "\n";
        terminal_.show_meanwhile(top);
    };
    options.on_progress = [&](std::size_t done, std::size_t total) {
        terminal_.show_meanwhile(
            formatted("{}  Building the rest of the verdict: {} of {}\n", top, done, total));
    };
    options.before_mutants = [&](const Verdict& verdict) {
        const bool is_task_known = verdict.acceptance.first_not_passed() != nullptr;
        terminal_.show_meanwhile(
            top + "  Planting bugs in a copy of your code, to check your tests.\n\n" +
            (is_task_known ? task_text(next_task(lesson(), verdict), terminal_.style()) : ""));
    };
    return judge_.judge(lesson(), files, options);
}

std::string Watch::hint() const {
    return wrapped_prose(take_hint(workspace_, lesson(), *verdict_), terminal_.style());
}

void Watch::take_verdict() {
    try {
        std::optional<Verdict> verdict = checks_.take();
        if (!verdict) {
            return;
        }
        workspace_notes_ = record_verdict(workspace_, lesson(), *verdict);
        verdict_ = std::move(verdict);
    } catch (const std::runtime_error& error) {
        has_failed_ = true;
        terminal_.show(
            heading() +
            wrapped_prose(formatted("There is no verdict: {}.\n\nSpace tries again.  q quit", error.what()),
                          terminal_.style()));
        return;
    }
    show_verdict(std::exchange(is_hint_owed_, false) ? hint() : "");
    prepare_(lesson());
}

void Watch::on_key(int key) {
    if (key == 'n' || key == 'p') {
        checks_.start_over();
        index_ =
            key == 'n' ? std::min(index_ + 1, lessons_.size() - 1) : std::max<std::size_t>(index_, 1) - 1;
        verdict_.reset();
    } else if (has_failed_ && key == ' ') {
        checks_.start_over();
    } else if (!verdict_) {
        is_hint_owed_ = is_hint_owed_ || key == 'h';
    } else if (key == 'h') {
        show_verdict(hint());
    } else if (key == 'l') {
        terminal_.show(short_lesson_list(lessons_, workspace_.passed_among(lessons_)) +
                       "\nSpace goes back.\n");
    } else if (key == ' ') {
        show_verdict();
    }
}

void Watch::show_verdict(const std::string& addition) {
    const TextStyle style = terminal_.style();
    const std::string onward = verdict_->passed() && !verdict_->is_own_kata && index_ + 1 < lessons_.size()
                                   ? "\nPress n for the next lesson.\n"
                                   : "";
    // The light is at the foot too, in case a long failure has pushed the top away.
    terminal_.show(formatted("{}{}{}{}\n{}  Save to check.  h hint  n next  p previous  l list  q quit\n",
                             heading(), headline_start(lesson(), *verdict_, style) + headline_end(*verdict_),
                             verdict_body(lesson(), *verdict_, style) + workspace_notes_ + onward,
                             addition.empty() ? "" : "\n" + addition, light_badge(verdict_->light(), style)));
}

}  // namespace life::kata
