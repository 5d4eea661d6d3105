#pragma once

#include "life/clock.hpp"
#include "terminal/stepper.hpp"
#include "terminal/timeline.hpp"

namespace life::terminal {

/// The game as it moves through time: running, pausing, stepping either way, and taking edits.
class Playback {
public:
    /// It starts running.
    Playback(ScenePtr first, EngineChoice engine, Stepper& stepper, const Clock& clock);

    const ScenePtr& scene() const { return timeline_.now(); }
    ScenePtr scene_before() const { return timeline_.before(); }
    const EngineChoice& engine() const { return engine_; }
    bool is_running() const { return is_running_; }
    /// The generations per second that it aims for.
    int speed() const;
    bool has_died() const { return scene()->live.empty(); }
    bool stands_still() const;

    /// Takes a finished generation and starts one that is due. Returns whether the scene changed.
    /// Throws Error, and pauses, if a generation failed.
    bool tick();
    /// How long until tick() has work to start. Nothing if it waits only for a key or for the stepper.
    std::optional<std::chrono::milliseconds> time_to_tick() const;

    void run();
    void pause();
    void change_speed(int notches);
    void step_forward();
    bool step_back();
    bool undo();

    /// Throws Error unless the engine can run such a board. edit() and use_engine() check this first.
    void check_runnable(const Metadata& about, std::uint64_t cell_count) const;
    void edit(ScenePtr scene, bool extends_last_edit = false);
    void use_engine(const std::string& name);

private:
    void abandon_step();
    bool wants_a_step() const;

    Timeline timeline_;
    EngineChoice engine_;
    Stepper& stepper_;
    const Clock& clock_;
    std::chrono::milliseconds due_;
    int speed_notch_ = 4;
    int steps_owed_ = 0;
    bool is_running_ = true;
    bool is_stepping_ = false;
};

}  // namespace life::terminal
