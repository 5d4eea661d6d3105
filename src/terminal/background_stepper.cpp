#include "terminal/background_stepper.hpp"

#include "life/error.hpp"

namespace life::terminal {

BackgroundStepper::BackgroundStepper(std::function<void()> on_ready) : on_ready_(std::move(on_ready)) {}

BackgroundStepper::~BackgroundStepper() {
    cancel();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void BackgroundStepper::start(ScenePtr scene, const EngineChoice& engine) {
    const std::uint64_t ticket = ++wanted_ticket_;
    std::packaged_task<ScenePtr()> task([this, ticket, engine, from = std::move(scene)] {
        return step(from, engine, [&] { return wanted_ticket_ == ticket; });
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

ScenePtr BackgroundStepper::step(const ScenePtr& scene, const EngineChoice& engine,
                                 const KeepGoing& keep_going) {
    if (scene->about.generation == last_generation) {
        throw Error("this is the last generation that can be counted");
    }
    if (scene != universe_scene_ || engine.name != universe_engine_) {
        universe_scene_ = nullptr;
        universe_engine_ = engine.name;
        universe_ = make_universe(engine, scene->about.rule, scene->about.shape, scene->live.size());
        if (!fill(*universe_, pattern_of(scene), keep_going)) {
            return nullptr;
        }
        universe_scene_ = scene;
    }
    if (universe_->advance(1, keep_going) == 0) {
        return nullptr;
    }
    Metadata about = scene->about;
    ++about.generation;
    universe_scene_ = make_scene(std::move(about), universe_->cells_in(universe_->bounds()), scene->drawing);
    return universe_scene_;
}

}  // namespace life::terminal
