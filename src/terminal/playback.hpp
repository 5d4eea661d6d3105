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
    /// The generation just before this one, if that is known.
    ScenePtr scene_before() const;
    const EngineChoice& engine() const { return engine_; }
    bool is_running() const { return is_running_; }
    /// A step is 2^stride generations.
    int stride() const { return stride_; }
    /// How much of a step is done, once it has proved slow.
    std::optional<int> percent_done() const;
    /// The steps per second that it aims for.
    int speed() const;
    bool has_died() const { return scene()->cells->population() == 0; }
    bool stands_still() const;

    /// Takes a finished generation and starts one that is due. Returns whether there is anything new to show.
    /// Throws Error, and pauses, if a generation failed.
    bool tick();
    /// How long until tick() has work to do. Nothing if it waits only for a key.
    std::optional<std::chrono::milliseconds> time_to_tick() const;

    void run();
    void pause();
    void change_speed(int levels);
    void change_stride(int doublings);
    void step_forward();
    bool step_back();
    bool undo();

    // Both throw Error unless the engine can run the board.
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
    int speed_index_ = 4;
    int stride_ = 0;
    std::chrono::milliseconds started_{};
    int pending_steps_ = 0;
    bool is_running_ = true;
    bool is_stepping_ = false;
};

}  // namespace life::terminal
