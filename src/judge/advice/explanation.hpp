#pragma once

#include <string>

namespace life::kata {

struct Explanation {
    /// What a tool said, or lines of code, to be shown as they are.
    std::string evidence{};
    /// Prose on what it means, and what to do.
    std::string advice{};

    bool empty() const { return evidence.empty() && advice.empty(); }
    std::string text() const {
        return evidence + (evidence.empty() || advice.empty() ? "" : "\n\n") + advice;
    }
};

}  // namespace life::kata
