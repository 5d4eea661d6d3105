#include "terminal/playback.hpp"

#include "support/errors.hpp"
#include "terminal/doubles.hpp"

namespace life::terminal {
namespace {

using namespace std::chrono_literals;
using testing::_;
using testing::Return;

class PlaybackTest : public testing::Test {
protected:
    PlaybackTest() { clock.sleep(1s); }

    testing::NiceMock<MockStepper> stepper;
    FakeClock clock;
    ScenePtr first = scene_of(glider);
    Playback playback{first, {}, stepper, clock};
};

TEST_F(PlaybackTest, StartsOneStepAndDoesNotWaitForIt) {
    EXPECT_CALL(stepper, start(first, _, 1)).Times(1);

    EXPECT_FALSE(playback.tick());
    clock.sleep(400ms);
    EXPECT_FALSE(playback.tick());
    EXPECT_EQ(playback.percent_done(), std::nullopt);
}

TEST_F(PlaybackTest, ShowsTheProgressOfASlowStepUntilItIsStopped) {
    EXPECT_CALL(stepper, start(first, _, 8));
    ON_CALL(stepper, progress).WillByDefault(Return(2));
    playback.change_stride(3);
    playback.tick();
    clock.sleep(1s);

    EXPECT_TRUE(playback.tick());
    EXPECT_EQ(playback.percent_done(), 25);
    playback.pause();
    EXPECT_EQ(playback.percent_done(), std::nullopt);
}

TEST_F(PlaybackTest, KeepsToItsSpeed) {
    ON_CALL(stepper, take_result).WillByDefault(Return(scene_of(glider, {.generation = 1})));
    playback.change_speed(-1);
    playback.tick();
    clock.sleep(30ms);

    EXPECT_TRUE(playback.tick());
    EXPECT_EQ(playback.speed(), 10);
    EXPECT_EQ(playback.time_to_tick(), 70ms);
}

TEST_F(PlaybackTest, AbandonsASlowStepOnAPauseAndThenNeedsNoTicks) {
    playback.tick();
    EXPECT_CALL(stepper, cancel);

    playback.pause();

    EXPECT_EQ(playback.time_to_tick(), std::nullopt);
}

TEST_F(PlaybackTest, PausesWhenAStepFails) {
    EXPECT_CALL(stepper, take_result).WillOnce(testing::Throw(Error("no room")));
    playback.tick();

    EXPECT_THAT([&] { playback.tick(); }, FailsWith("no room"));
    EXPECT_FALSE(playback.is_running());
}

}  // namespace
}  // namespace life::terminal
