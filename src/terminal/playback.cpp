#include "terminal/playback.hpp"

#include <algorithm>
#include <array>

#include "life/error.hpp"

namespace life::terminal {
namespace {

using std::chrono::milliseconds;

constexpr std::array speeds{1, 2, 5, 10, 20, 50, 100, 250, 1000};

}  // namespace

Playback::Playback(ScenePtr first, EngineChoice engine, Stepper& stepper, const Clock& clock)
    : timeline_(std::move(first)),
      engine_(std::move(engine)),
      stepper_(stepper),
      clock_(clock),
      due_(clock.now() + milliseconds(400)) {}

int Playback::speed() const {
    return speeds.at(static_cast<std::size_t>(speed_notch_));
}

bool Playback::stands_still() const {
    const ScenePtr before = scene_before();
    return before && before->live == scene()->live;
}

bool Playback::wants_a_step() const {
    return !is_stepping_ && (steps_owed_ > 0 || is_running_);
}

bool Playback::tick() {
    ScenePtr next;
    try {
        next = is_stepping_ ? stepper_.take_result() : nullptr;
    } catch (const Error&) {
        pause();
        throw;
    }
    if (next) {
        timeline_.add_generation(next);
        is_stepping_ = false;
        steps_owed_ = std::max(steps_owed_ - 1, 0);
    }
    if (time_to_tick() == milliseconds(0)) {
        stepper_.start(scene(), engine_);
        is_stepping_ = true;
        due_ = clock_.now() + milliseconds(1000 / speed());
    }
    return next != nullptr;
}

std::optional<milliseconds> Playback::time_to_tick() const {
    if (!wants_a_step()) {
        return std::nullopt;
    }
    return steps_owed_ > 0 ? milliseconds(0) : std::max(due_ - clock_.now(), milliseconds(0));
}

void Playback::run() {
    is_running_ = true;
}

void Playback::pause() {
    is_running_ = false;
    steps_owed_ = 0;
    abandon_step();
}

void Playback::change_speed(int notches) {
    speed_notch_ = std::clamp(speed_notch_ + notches, 0, static_cast<int>(speeds.size()) - 1);
    due_ = std::min(due_, clock_.now() + milliseconds(1000 / speed()));
}

void Playback::step_forward() {
    is_running_ = false;
    ++steps_owed_;
}

bool Playback::step_back() {
    pause();
    return timeline_.step_back();
}

bool Playback::undo() {
    pause();
    return timeline_.undo();
}

void Playback::check_runnable(const Metadata& about, std::uint64_t cell_count) const {
    check_playable(engine_, about, cell_count);
}

void Playback::edit(ScenePtr scene, bool extends_last_edit) {
    check_runnable(scene->about, scene->live.size());
    abandon_step();
    if (extends_last_edit) {
        timeline_.extend_edit(std::move(scene));
    } else {
        timeline_.add_edit(std::move(scene));
    }
}

void Playback::use_engine(const std::string& name) {
    EngineChoice choice = engine_;
    choice.name = name;
    check_playable(choice, scene()->about, scene()->live.size());
    engine_ = choice;
    abandon_step();
}

void Playback::abandon_step() {
    stepper_.cancel();
    is_stepping_ = false;
}

}  // namespace life::terminal
