#pragma once

#include <thread>

#include "life/clock.hpp"

namespace life {

class SystemClock : public Clock {
public:
    std::chrono::milliseconds now() const override {
        return std::chrono::floor<std::chrono::milliseconds>(
            std::chrono::steady_clock::now().time_since_epoch());
    }

    void sleep(std::chrono::milliseconds duration) override { std::this_thread::sleep_for(duration); }
};

}  // namespace life
