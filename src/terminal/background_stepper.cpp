#include "terminal/background_stepper.hpp"

#include <utility>

#include "engines/any_universe.hpp"
#include "life/error.hpp"

namespace life::terminal {

BackgroundStepper::BackgroundStepper(std::function<void()> on_ready) : on_ready_(std::move(on_ready)) {}

BackgroundStepper::~BackgroundStepper() {
    cancel();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void BackgroundStepper::start(ScenePtr scene, const EngineChoice& engine, std::uint64_t generations) {
    const std::uint64_t ticket = ++wanted_ticket_;
    progress_ = 0;
    std::packaged_task<ScenePtr()> task([this, ticket, engine, generations, from = std::move(scene)] {
        return step(from, engine, generations, [&] { return wanted_ticket_ == ticket; });
    });
    result_ = task.get_future();
    // The new thread waits for the old one to give up, so that the player does not have to.
    thread_ = std::thread([this, work = std::move(task), earlier = std::move(thread_)]() mutable {
        if (earlier.joinable()) {
            earlier.join();
        }
        work();
        on_ready_();
    });
}

void BackgroundStepper::cancel() {
    ++wanted_ticket_;
    result_ = {};
}

ScenePtr BackgroundStepper::take_result() {
    const bool is_ready =
        result_.valid() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return is_ready ? result_.get() : nullptr;
}

ScenePtr BackgroundStepper::step(const ScenePtr& scene, const EngineChoice& engine, std::uint64_t generations,
                                 const KeepGoing& keep_going) {
    if (generations > last_generation - scene->about.generation) {
        throw Error("that would go past the last generation that can be counted");
    }
    // If this step is stopped or fails, the universe may be left between two scenes.
    if (std::exchange(universe_scene_, nullptr) != scene || engine.name != universe_engine_) {
        const Pattern pattern = pattern_of(scene);
        universe_engine_ = engine.name;
        universe_ = nullptr;
        universe_ = make_universe_for(engine, scene->about.rule, scene->about.shape, summary_of(pattern));
        if (!fill(*universe_, pattern, keep_going)) {
            return nullptr;
        }
    }
    const bool is_done = advance_and_report(*universe_, generations, [&](std::uint64_t done) {
        progress_ = done;
        return keep_going();
    });
    if (!is_done) {
        return nullptr;
    }
    Metadata about = scene->about;
    about.generation += generations;
    return universe_scene_ = make_scene(std::move(about), tree_of(*universe_), scene->drawing_id);
}

}  // namespace life::terminal
