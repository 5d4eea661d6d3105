#include "terminal/playback.hpp"

#include <algorithm>
#include <array>

#include "life/error.hpp"

namespace life::terminal {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds slow_step(500);
constexpr std::array speeds{1, 2, 5, 10, 20, 50, 100, 250, 1000};

}  // namespace

Playback::Playback(ScenePtr first, EngineChoice engine, Stepper& stepper, const Clock& clock)
    : timeline_(std::move(first)),
      engine_(std::move(engine)),
      stepper_(stepper),
      clock_(clock),
      due_(clock.now() + milliseconds(400)) {}

int Playback::speed() const {
    return speeds.at(static_cast<std::size_t>(speed_index_));
}

std::optional<int> Playback::percent_done() const {
    if (!is_stepping_ || clock_.now() - started_ < slow_step) {
        return std::nullopt;
    }
    return static_cast<int>(Int128{100} * stepper_.progress() >> stride_);
}

ScenePtr Playback::scene_before() const {
    const ScenePtr before = timeline_.before();
    return before && before->about.generation + 1 == scene()->about.generation ? before : nullptr;
}

bool Playback::stands_still() const {
    const ScenePtr before = scene_before();
    return before && *before->cells == *scene()->cells;
}

bool Playback::wants_a_step() const {
    return !is_stepping_ && (pending_steps_ > 0 || is_running_);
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
        pending_steps_ = std::max(pending_steps_ - 1, 0);
    }
    if (time_to_tick() == milliseconds(0)) {
        stepper_.start(scene(), engine_, std::uint64_t{1} << stride_);
        started_ = clock_.now();
        is_stepping_ = true;
        due_ = clock_.now() + milliseconds(1000 / speed());
    }
    return next != nullptr || percent_done();
}

std::optional<milliseconds> Playback::time_to_tick() const {
    if (!wants_a_step()) {
        return is_stepping_ ? std::optional(slow_step / 2) : std::nullopt;
    }
    return pending_steps_ > 0 ? milliseconds(0) : std::max(due_ - clock_.now(), milliseconds(0));
}

void Playback::run() {
    is_running_ = true;
}

void Playback::pause() {
    is_running_ = false;
    pending_steps_ = 0;
    abandon_step();
}

void Playback::change_speed(int levels) {
    speed_index_ = std::clamp(speed_index_ + levels, 0, static_cast<int>(speeds.size()) - 1);
    due_ = std::min(due_, clock_.now() + milliseconds(1000 / speed()));
}

void Playback::change_stride(int doublings) {
    stride_ = std::clamp(stride_ + doublings, 0, 62);
    abandon_step();
}

void Playback::step_forward() {
    is_running_ = false;
    ++pending_steps_;
}

bool Playback::step_back() {
    pause();
    return timeline_.step_back();
}

bool Playback::undo() {
    pause();
    return timeline_.undo();
}

void Playback::edit(ScenePtr scene, bool extends_last_edit) {
    check_engine(engine_, scene->about.rule, scene->about.shape, summary_of(pattern_of(scene)));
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
    check_engine(choice, scene()->about.rule, scene()->about.shape, summary_of(pattern_of(scene())));
    engine_ = choice;
    abandon_step();
}

void Playback::abandon_step() {
    stepper_.cancel();
    is_stepping_ = false;
}

}  // namespace life::terminal
