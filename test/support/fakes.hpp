#pragma once

#include <string>
#include <vector>

#include "life/clock.hpp"
#include "life/screen.hpp"

namespace life {

/// Remembers what a person would have seen.
class FakeScreen : public Screen {
public:
    void write_line(const std::string& line) override { written_.push_back(line); }
    void flush() override { seen_ = written_; }

    const std::vector<std::string>& seen() const { return seen_; }

private:
    std::vector<std::string> written_;
    std::vector<std::string> seen_;
};

/// Its time passes only when someone sleeps.
class FakeClock : public Clock {
public:
    std::chrono::milliseconds now() const override { return now_; }
    void sleep(std::chrono::milliseconds duration) override { now_ += duration; }

private:
    std::chrono::milliseconds now_{0};
};

}  // namespace life
