#pragma once

#include <string>

namespace life {

/// Where lines of text go.
class Screen {
public:
    virtual ~Screen() = default;

    /// The line has no newline in it. It may stay unseen until the next flush().
    virtual void write_line(const std::string& line) = 0;

    /// Shows all the lines so far. Flushing again does no harm.
    virtual void flush() = 0;
};

}  // namespace life
