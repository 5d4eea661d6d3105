#pragma once

#include "life/engines.hpp"
#include "terminal/scene.hpp"

namespace life::terminal {

/// Computes the next generation without making the caller wait for it.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Begins on the generation after this scene, and abandons any other.
    virtual void start(ScenePtr scene, const EngineChoice& engine) = 0;
    virtual void cancel() = 0;

    /// The new scene, once. Null before it is ready and after a cancel. Throws Error if the step failed.
    virtual ScenePtr take_result() = 0;
};

}  // namespace life::terminal
