#include "life/camera.hpp"

#include <memory>
#include <utility>

#include <gmock/gmock.h>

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

// Your tests go here.

}  // namespace
}  // namespace life
