#pragma once

#include <gmock/gmock.h>

#include "life/rule.hpp"
#include "life/screen.hpp"

namespace life {

class MockRule : public Rule {
public:
    MOCK_METHOD(State, next_state, (State current, int live_neighbours), (const, override));
};

class MockScreen : public Screen {
public:
    MOCK_METHOD(void, write_line, (const std::string& line), (override));
    MOCK_METHOD(void, flush, (), (override));
};

}  // namespace life
