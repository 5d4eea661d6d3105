#pragma once

#include <atomic>
#include <future>
#include <thread>

#include "terminal/stepper.hpp"

namespace life::terminal {

/// Steps on a thread of its own.
class BackgroundStepper : public Stepper {
public:
    /// `on_ready` is called on that thread when there is a result to take.
    explicit BackgroundStepper(std::function<void()> on_ready);
    ~BackgroundStepper() override;

    void start(ScenePtr scene, const EngineChoice& engine, std::uint64_t generations) override;
    std::uint64_t progress() const override { return progress_; }
    void cancel() final;
    ScenePtr take_result() override;

private:
    ScenePtr step(const ScenePtr& scene, const EngineChoice& engine, std::uint64_t generations,
                  const KeepGoing& keep_going);

    std::function<void()> on_ready_;
    /// Each step has a ticket, and gives up when this is no longer it.
    std::atomic<std::uint64_t> wanted_ticket_ = 0;
    std::atomic<std::uint64_t> progress_ = 0;
    std::future<ScenePtr> result_;
    std::thread thread_;
    // The thread alone touches these. The universe is kept for as long as each step follows from the last.
    std::unique_ptr<Universe> universe_;
    ScenePtr universe_scene_;
    std::string universe_engine_;
};

}  // namespace life::terminal
