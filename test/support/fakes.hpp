#pragma once

#include <string>
#include <vector>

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

}  // namespace life
