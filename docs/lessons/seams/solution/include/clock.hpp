#pragma once

#include <chrono>

class Clock {
public:
    virtual ~Clock() = default;
    virtual void sleep(std::chrono::milliseconds delay) = 0;
};
