#pragma once

#include <chrono>
#include <string>

#include "clock.hpp"
#include "screen.hpp"

class ConsoleScreen : public Screen {
public:
    void write_line(const std::string& line) override;
};

class SystemClock : public Clock {
public:
    void sleep(std::chrono::milliseconds delay) override;
};
