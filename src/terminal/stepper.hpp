#pragma once

#include "life/engines.hpp"
#include "terminal/scene.hpp"

namespace life::terminal {

/// Computes a later generation without making the caller wait for it.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Begins on the scene that many generations after this one, and abandons any other.
    virtual void start(ScenePtr scene, const EngineChoice& engine, std::uint64_t generations) = 0;
    virtual void cancel() = 0;
    /// How many of them are done.
    virtual std::uint64_t progress() const = 0;

    /// The new scene, once. Null before it is ready and after a cancel. Throws Error if the step failed.
    virtual ScenePtr take_result() = 0;
};

}  // namespace life::terminal
