#pragma once

#include <optional>
#include <string>

namespace life {

/// Where answers come from.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// Puts the question, and returns one line without its newline. Nothing means that input has ended.
    virtual std::optional<std::string> ask(const std::string& question) = 0;

    /// Says why the last answer will not do.
    virtual void reject(const std::string& reason) = 0;
};

}  // namespace life
