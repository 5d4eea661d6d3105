#include <memory>
#include <utility>

#include <gmock/gmock.h>

#include "life/camera.hpp"

namespace life {
namespace {

using testing::_;
using testing::NiceMock;
using testing::Return;

class MockFilm : public Film {
public:
    MOCK_METHOD(void, record, (const std::string& caption, const std::string& picture), (override));
};

class MockCaption : public Caption {
public:
    MOCK_METHOD(std::string, text, (), (const, override));
};

class CameraTest : public testing::Test {
protected:
    NiceMock<MockCaption> caption;
    Tally tally;
    std::unique_ptr<MockFilm> owned = std::make_unique<NiceMock<MockFilm>>();
    MockFilm& film = *owned;
};

TEST_F(CameraTest, AsksForTheCaptionExactlyOnce) {
    EXPECT_CALL(caption, text()).WillOnce(Return("Blinker"));
    EXPECT_CALL(film, record("Blinker", "OOO"));
    Camera camera(caption, tally, std::move(owned));

    camera.shoot("OOO");
}

}  // namespace
}  // namespace life
