#include <gmock/gmock.h>

#include "life/display.hpp"

namespace life {
namespace {

class MockScreen : public Screen {
public:
    MOCK_METHOD(void, write_line, (const std::string& line), (override));
    MOCK_METHOD(void, flush, (), (override));
};

TEST(Display, FlushesExactlyOnce) {
    testing::NiceMock<MockScreen> screen;
    const PlainStyle plain;
    EXPECT_CALL(screen, flush());

    Display(screen, plain).show("Title", Area{}, {});
}

}  // namespace
}  // namespace life
