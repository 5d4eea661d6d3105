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
    MOCK_METHOD(void, Die, ());
    ~MockFilm() override { Die(); }  // NOLINT(bugprone-exception-escape): no test makes Die() throw.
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

TEST_F(CameraTest, RecordsThePictureOnItsFilm) {
    EXPECT_CALL(film, record(_, "OOO"));
    Camera camera(caption, tally, std::move(owned));

    camera.shoot("OOO");
}

TEST_F(CameraTest, KeepsItsFilmForAsLongAsItLives) {
    bool destroyed = false;
    EXPECT_CALL(film, Die()).WillOnce([&destroyed] { destroyed = true; });
    {
        const Camera camera(caption, tally, std::move(owned));
        EXPECT_FALSE(destroyed);
    }
    EXPECT_TRUE(destroyed);
}

TEST_F(CameraTest, UsesThePresentTextOfItsCaption) {
    EXPECT_CALL(film, record("Blinker", "OOO"));
    Camera camera(caption, tally, std::move(owned));
    ON_CALL(caption, text()).WillByDefault(Return("Blinker"));

    camera.shoot("OOO");
}

TEST_F(CameraTest, AddsToTheCallersTally) {
    Camera camera(caption, tally, std::move(owned));
    tally.frames = 5;

    camera.shoot("OOO");

    EXPECT_EQ(tally.frames, 6);
}

TEST_F(CameraTest, CountsNothingWithNoFilm) {
    Camera camera(caption, tally, nullptr);

    camera.shoot("OOO");

    EXPECT_EQ(tally.frames, 0);
}

TEST_F(CameraTest, RecordsOnTheFilmLoadedLast) {
    auto fresh = std::make_unique<NiceMock<MockFilm>>();
    EXPECT_CALL(film, record(_, _)).Times(0);
    EXPECT_CALL(*fresh, record(_, "OOO"));
    Camera camera(caption, tally, std::move(owned));

    camera.load(std::move(fresh));
    camera.shoot("OOO");
}

TEST_F(CameraTest, DestroysTheOldFilmOnLoading) {
    bool destroyed = false;
    EXPECT_CALL(film, Die()).WillOnce([&destroyed] { destroyed = true; });
    Camera camera(caption, tally, std::move(owned));

    camera.load(std::make_unique<NiceMock<MockFilm>>());

    EXPECT_TRUE(destroyed);
}

TEST_F(CameraTest, GivesItsFilmBackOnce) {
    const Film* const address = &film;
    Camera camera(caption, tally, std::move(owned));

    const std::unique_ptr<Film> ejected = camera.eject();

    ASSERT_NE(ejected, nullptr);
    EXPECT_EQ(ejected.get(), address);
    EXPECT_EQ(camera.eject(), nullptr);
}

}  // namespace
}  // namespace life
