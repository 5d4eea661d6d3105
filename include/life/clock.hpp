#pragma once

#include <chrono>

namespace life {

/// Time, behind an interface so that no test has to wait.
class Clock {
public:
    virtual ~Clock() = default;

    /// The time since some fixed moment. It never goes back.
    virtual std::chrono::milliseconds now() const = 0;

    /// Returns when at least that long has passed.
    virtual void sleep(std::chrono::milliseconds duration) = 0;
};

}  // namespace life
