#pragma once

#include <iosfwd>

#include "life/input_source.hpp"
#include "life/screen.hpp"

// The core meets the real world here. Both classes borrow their streams, which must outlive them.

namespace life {

class StreamScreen : public Screen {
public:
    explicit StreamScreen(std::ostream& out);

    void write_line(const std::string& line) override;
    /// Throws Error if the stream has failed, as it does on a full disk.
    void flush() override;

private:
    std::ostream& out_;
};

class StreamInput : public InputSource {
public:
    StreamInput(std::istream& answers, std::ostream& questions);

    std::optional<std::string> ask(const std::string& question) override;
    void reject(const std::string& reason) override;

private:
    std::istream& answers_;
    std::ostream& questions_;
};

}  // namespace life
