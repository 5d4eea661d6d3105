#include "life/game.hpp"

#include "life/board.hpp"
#include "life/list_store.hpp"
#include "support/answers_builder.hpp"
#include "support/fakes.hpp"
#include "support/mocks.hpp"

namespace life {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::NiceMock;

// Only the system's boundaries and the factory are test doubles. Display, InputReader and Board are real.
class GameTest : public testing::Test {
protected:
    GameTest() {
        ON_CALL(universes, create).WillByDefault([](const Shape& shape) {
            return std::make_unique<Board>(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                                           make_edges(shape), std::make_unique<ListStore>());
        });
    }

    void play(const std::vector<std::string>& answers) {
        source.will_answer(answers);
        const PlainStyle plain;
        Display display(screen, plain);
        InputReader reader(source);
        Game(universes, display, reader, clock, 250ms).play();
    }

    NiceMock<MockUniverseFactory> universes;
    NiceMock<MockClock> clock;
    MockInputSource source;
    FakeScreen screen;
};

TEST_F(GameTest, ShowsAnInfiniteBoardWithNoLifeAsEmpty) {
    play({"infinite", "", "0"});

    EXPECT_THAT(screen.seen(), ElementsAre("Generation 0:", "(empty)", ""));
}

TEST_F(GameTest, ShowsEachGenerationOfAFiniteBoardWhole) {
    play(AnswersBuilder().with_board("dead", "4x3").with_cells("0 1  1 1  2 1").with_generations(1).build());

    EXPECT_THAT(screen.seen(), ElementsAre("Generation 0:", "....", "OOO.", "....", "",  //
                                           "Generation 1:", ".O..", ".O..", ".O..", ""));
}

TEST_F(GameTest, FollowsTheLiveCellsOfAnInfiniteBoard) {
    play(AnswersBuilder().with_cells("0 0  1 0  2 0").with_generations(1).build());

    EXPECT_THAT(screen.seen(), ElementsAre("Generation 0, from (0, 0):", "OOO", "",  //
                                           "Generation 1, from (1, -1):", "O", "O", "O", ""));
}

TEST_F(GameTest, AsksForTheUniverseThatThePlayerDescribed) {
    EXPECT_CALL(universes, create(Shape{EdgeKind::wrap, {5, 4}}));

    play(AnswersBuilder().with_board("wrapped", "5x4").build());
}

TEST_F(GameTest, PausesBetweenGenerationsAndNotAtEitherEnd) {
    std::vector<std::size_t> lines_seen_at_each_pause;
    EXPECT_CALL(clock, sleep(250ms)).Times(2).WillRepeatedly([&] {
        lines_seen_at_each_pause.push_back(screen.seen().size());
    });

    play(AnswersBuilder().with_board("dead", "1x1").with_generations(2).build());

    EXPECT_THAT(lines_seen_at_each_pause, ElementsAre(3, 6));
}

TEST_F(GameTest, ShowsNothingIfInputEndsEarly) {
    play({});
    play({"infinite"});
    play({"infinite", "1 1", ""});

    EXPECT_THAT(screen.seen(), testing::IsEmpty());
}

}  // namespace
}  // namespace life
