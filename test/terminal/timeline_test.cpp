#include "terminal/timeline.hpp"

#include "terminal/doubles.hpp"

namespace life::terminal {
namespace {

ScenePtr at_generation(std::uint64_t generation) {
    return scene_of("O", {.generation = generation});
}

TEST(Timeline, StepsBackThroughGenerationsAsFarAsAnEdit) {
    Timeline timeline(at_generation(0));
    const ScenePtr edited = at_generation(0);
    timeline.add_edit(edited);
    timeline.add_generation(at_generation(1));

    EXPECT_TRUE(timeline.step_back());
    EXPECT_FALSE(timeline.step_back());
    EXPECT_EQ(timeline.now(), edited);
}

TEST(Timeline, UndoesAWholeStrokeAndWhatFollowedIt) {
    const ScenePtr first = at_generation(0);
    Timeline timeline(first);
    timeline.add_edit(at_generation(0));
    timeline.extend_edit(at_generation(0));
    timeline.add_generation(at_generation(1));

    EXPECT_TRUE(timeline.undo());
    EXPECT_EQ(timeline.now(), first);
    EXPECT_FALSE(timeline.undo());
}

TEST(Timeline, ForgetsGenerationsBeforeItForgetsEdits) {
    const ScenePtr first = at_generation(0);
    Timeline timeline(first, 3000);
    timeline.add_edit(at_generation(0));
    for (std::uint64_t generation = 1; generation <= 100; ++generation) {
        timeline.add_generation(at_generation(generation));
    }

    while (timeline.step_back()) {
    }

    EXPECT_THAT(timeline.now()->about.generation, testing::AllOf(testing::Gt(80U), testing::Lt(100U)));
    EXPECT_TRUE(timeline.undo());
    EXPECT_EQ(timeline.now(), first);
}

}  // namespace
}  // namespace life::terminal
