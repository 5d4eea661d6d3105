#pragma once

#include "judge/review/class_model.hpp"

namespace life::kata {

/// An interface counts if the code implements it, something is given one, and a test sets up a mock of it.
struct MockedInterfaces {
    std::vector<std::string> counted{};
    /// A sentence for each other interface, on what it lacks.
    std::vector<std::string> shortfalls{};
};

MockedInterfaces mocked_interfaces_in(const DesignModel& design);

}  // namespace life::kata
