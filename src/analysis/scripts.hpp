#pragma once

#include <map>
#include <string>
#include <vector>

#include "engines/step_observer.hpp"

namespace life {

/// The words with which one engine is explained.
struct Script {
    struct Beat {
        std::string phase;
        std::size_t line;
        /// Says what was done, given the value now in the cell.
        std::function<std::string(const StepEvent&, int value)> say;
    };

    std::string idea;
    std::vector<std::string> pseudocode;
    std::string side_name;
    std::map<StepEvent::Kind, Beat> beats;
};

/// Throws Error if there is none.
Script script_for(const std::string& engine);

}  // namespace life
