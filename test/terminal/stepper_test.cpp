#include <semaphore>

#include "support/errors.hpp"
#include "terminal/background_stepper.hpp"
#include "terminal/doubles.hpp"

namespace life::terminal {
namespace {

class BackgroundStepperTest : public testing::Test {
protected:
    ScenePtr result() {
        for (;;) {
            ready.acquire();
            if (ScenePtr scene = stepper.take_result()) {
                return scene;
            }
        }
    }

    std::counting_semaphore<> ready{0};
    BackgroundStepper stepper{[this] { ready.release(); }};
};

TEST_F(BackgroundStepperTest, GivesEachGenerationOnce) {
    ScenePtr scene = scene_of(glider);
    for (const char* engine : {"hash", "hash", "list", "hash"}) {
        stepper.start(scene, {engine}, 1);
        scene = result();
    }

    EXPECT_EQ(live_in(scene), live_in(scene_of(glider, {}, {1, 1})));
    EXPECT_EQ(scene->about.generation, 4U);
    EXPECT_EQ(stepper.take_result(), nullptr);
}

// With the list engine, the first of these would take hours.
TEST_F(BackgroundStepperTest, AbandonsAStepForANewOne) {
    stepper.start(playable_scene({}, random_pattern({2000, 500}, 1, 1)), {"list"}, 1);
    stepper.start(scene_of("OOO"), {}, 1);

    EXPECT_EQ(live_in(result()), live_in(scene_of("O O O", {}, {1, -1})));
}

TEST_F(BackgroundStepperTest, PassesOnAFailure) {
    stepper.start(scene_of("O", {}, {INT64_MAX, 0}), {}, 1);

    EXPECT_THAT([&] { result(); }, FailsWith("range"));
}

}  // namespace
}  // namespace life::terminal
