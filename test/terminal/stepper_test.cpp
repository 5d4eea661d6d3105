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
        stepper.start(scene, {engine});
        scene = result();
    }

    EXPECT_EQ(scene->live, scene_of(glider, {}, {1, 1})->live);
    EXPECT_EQ(scene->about.generation, 4U);
    EXPECT_EQ(stepper.take_result(), nullptr);
}

// With the list engine, the first of these would take hours.
TEST_F(BackgroundStepperTest, AbandonsAStepForANewOne) {
    stepper.start(make_scene({}, positions_of(random_pattern({2000, 500}, 1, 1))), {"list"});
    stepper.start(scene_of("OOO"), {});

    EXPECT_EQ(result()->live, scene_of("O O O", {}, {1, -1})->live);
}

TEST_F(BackgroundStepperTest, PassesOnAFailure) {
    stepper.start(scene_of("O", {}, {INT64_MAX, 0}), {});

    EXPECT_THAT([&] { result(); }, FailsWith("range"));
}

}  // namespace
}  // namespace life::terminal
