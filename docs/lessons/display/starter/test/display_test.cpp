#include "life/display.hpp"

#include <gmock/gmock.h>

#include "life/block_style.hpp"

namespace life {
namespace {

class MockScreen : public Screen {
public:
    MOCK_METHOD(void, write_line, (const std::string& line), (override));
    MOCK_METHOD(void, flush, (), (override));
};

// Your tests go here.

}  // namespace
}  // namespace life
