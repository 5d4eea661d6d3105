#pragma once

#include <vector>

#include "judge/advice/explanation.hpp"

namespace life::kata {

/// The one thing that the student should do next.
struct NextTask {
    /// Prose, to be wrapped.
    std::string request;
    Explanation explanation{};
    /// The code of the lesson's test that the request is about.
    std::string listing{};
    /// Names this task, so that its hints can be counted off.
    std::string key{};
    std::vector<std::string> hints{};
    bool is_about_a_failure = false;
};

inline NextTask task_about_a_failure(std::string request, Explanation explanation) {
    return {.request = std::move(request), .explanation = std::move(explanation), .is_about_a_failure = true};
}

/// The next hint after so many have been shown, or the last again once they run out.
std::string hint_for(const NextTask& task, std::size_t shown);

}  // namespace life::kata
