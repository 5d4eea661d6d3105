#pragma once

#include <map>
#include <string>
#include <vector>

#include "engines/step_observer.hpp"

namespace life {

/// The words with which one engine is explained.
struct Narration {
    struct Step {
        std::string phase;
        std::size_t line;
        /// Says what was done, given the value now in the cell.
        std::function<std::string(const StepEvent&, int value)> describe;
    };

    std::string idea;
    std::vector<std::string> pseudocode;
    std::string side_name;
    std::map<StepEvent::Kind, Step> steps;
    /// What a 0 on the board means, what a 1 means, and so on.
    std::vector<std::string> legend{"dead", "live"};
    /// Whether the engine collects the next generation in a set of its own, apart from the board.
    bool builds_next = false;
};

/// Throws Error if the engine cannot be explained.
Narration narration_for(const std::string& engine);

}  // namespace life
