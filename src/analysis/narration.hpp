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
};

/// Throws Error if there is none.
Narration narration_for(const std::string& engine);

}  // namespace life
