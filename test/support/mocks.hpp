#pragma once

#include <gmock/gmock.h>

#include "life/rule.hpp"

namespace life {

class MockRule : public Rule {
public:
    MOCK_METHOD(State, next_state, (State current, int live_neighbours), (const, override));
};

}  // namespace life
