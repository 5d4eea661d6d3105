#pragma once

#include <gmock/gmock.h>

#include "life/clock.hpp"
#include "life/input_source.hpp"
#include "life/rule.hpp"
#include "life/screen.hpp"
#include "life/universe.hpp"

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

class MockInputSource : public InputSource {
public:
    MOCK_METHOD(std::optional<std::string>, ask, (const std::string& question), (override));
    MOCK_METHOD(void, reject, (const std::string& reason), (override));

    /// Stubs ask() to give these lines, and then the end of input.
    void will_answer(const std::vector<std::string>& lines) {
        auto& asked = EXPECT_CALL(*this, ask(testing::_)).Times(testing::AnyNumber());
        for (const std::string& line : lines) {
            asked.WillOnce(testing::Return(line));
        }
        asked.WillRepeatedly(testing::Return(std::nullopt));
    }
};

class MockClock : public Clock {
public:
    MOCK_METHOD(std::chrono::milliseconds, now, (), (const, override));
    MOCK_METHOD(void, sleep, (std::chrono::milliseconds duration), (override));
};

class MockUniverseFactory : public UniverseFactory {
public:
    MOCK_METHOD(std::unique_ptr<Universe>, create, (const Shape& shape), (override));
};

}  // namespace life
