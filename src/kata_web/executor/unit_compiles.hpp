#pragma once

#include "kata_web/executor/header_list.hpp"

namespace life::kata {

struct UnitRequest {
    /// The unit, and what it includes.
    Sources files;
    std::string unit;
    BuildMode mode = BuildMode::plain;
};

struct UnitObject {
    StepResult step;
    /// The objects of the precompiled header that it used.
    std::vector<std::string> companions{};
};

/// Uses precompiled headers where there are any. Each result is as it would be with none.
std::vector<UnitObject> compile_units(const std::vector<UnitRequest>& units, ToolSteps& steps,
                                      HeaderList& headers);

}  // namespace life::kata
