#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "life/clock.hpp"

namespace life {

/// A progress bar that appears once the work has proved slow, and is wiped when this object dies.
class Progress {
public:
    /// On standard error, if that is a terminal. `unit` names what is counted, such as "generation".
    explicit Progress(std::string unit);
    /// With no terminal it draws nothing.
    Progress(std::ostream* terminal, const Clock& clock, std::string unit);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void report(std::uint64_t done, std::uint64_t total);

private:
    std::ostream* terminal_;
    const Clock& clock_;
    std::string unit_;
    std::chrono::milliseconds next_drawing_;
    bool is_drawn_ = false;
};

}  // namespace life
