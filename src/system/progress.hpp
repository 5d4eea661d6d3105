#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "life/clock.hpp"

namespace life {

/// A progress bar that appears once the work has proved slow, and is wiped when this object dies.
class Progress {
public:
    /// With no terminal it draws nothing. `unit` names what is counted, such as "generation".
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

/// Standard error if it is a terminal that can redraw a line, or else null.
std::ostream* progress_terminal();

}  // namespace life
