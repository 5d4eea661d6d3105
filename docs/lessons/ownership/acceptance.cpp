#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "life/camera.hpp"

namespace life {
namespace {

using Lines = std::vector<std::string>;

/// What happened to a film. It outlives the film, so it is always safe to read.
struct History {
    Lines frames;
    bool destroyed = false;
};

class SpyFilm : public Film {
public:
    explicit SpyFilm(History& history) : history_(history) {}
    ~SpyFilm() override { history_.destroyed = true; }
    void record(const std::string& caption, const std::string& picture) override {
        history_.frames.push_back(caption + ": " + picture);
    }

private:
    History& history_;
};

struct Slate : Caption {
    std::string text() const override { return words; }

    std::string words = "Take 1";
};

struct Acceptance : testing::Test {
    Slate slate;
    Tally tally;
    History first;
    History second;
};

TEST_F(Acceptance, EachFrameHasTheCaptionOfItsMoment) {
    Camera camera(slate, tally, std::make_unique<SpyFilm>(first));

    camera.shoot("O.");
    slate.words = "Take 2";
    camera.shoot(".O");

    EXPECT_EQ(first.frames, (Lines{"Take 1: O.", "Take 2: .O"}));
}

TEST_F(Acceptance, TheFilmLivesAsLongAsTheCamera) {
    {
        Camera camera(slate, tally, std::make_unique<SpyFilm>(first));
        camera.shoot("O");
        EXPECT_FALSE(first.destroyed);
    }
    EXPECT_TRUE(first.destroyed);
}

TEST_F(Acceptance, TwoCamerasShareATally) {
    Camera left(slate, tally, std::make_unique<SpyFilm>(first));
    Camera right(slate, tally, std::make_unique<SpyFilm>(second));

    left.shoot("O");
    right.shoot("O");
    left.shoot("O");

    EXPECT_EQ(tally.frames, 3);
}

TEST_F(Acceptance, NothingIsCountedUntilThereIsAFilm) {
    Camera camera(slate, tally, nullptr);

    camera.shoot("O.");
    camera.load(std::make_unique<SpyFilm>(first));
    camera.shoot(".O");

    EXPECT_EQ(tally.frames, 1);
    EXPECT_EQ(first.frames, Lines{"Take 1: .O"});
}

TEST_F(Acceptance, LoadingReplacesTheFilmAtOnce) {
    Camera camera(slate, tally, std::make_unique<SpyFilm>(first));

    camera.load(std::make_unique<SpyFilm>(second));
    EXPECT_TRUE(first.destroyed);
    camera.shoot("O");

    EXPECT_EQ(first.frames, Lines{});
    EXPECT_EQ(second.frames, Lines{"Take 1: O"});
}

TEST_F(Acceptance, AnEjectedFilmOutlivesTheCamera) {
    std::unique_ptr<Film> ejected;
    {
        Camera camera(slate, tally, std::make_unique<SpyFilm>(first));
        ejected = camera.eject();
        camera.shoot("O");
        EXPECT_EQ(camera.eject(), nullptr);
    }
    EXPECT_NE(ejected, nullptr);
    EXPECT_FALSE(first.destroyed);
    EXPECT_EQ(first.frames, Lines{});
}

}  // namespace
}  // namespace life
