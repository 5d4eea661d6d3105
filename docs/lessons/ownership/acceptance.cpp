#include <array>
#include <memory>
#include <string>
#include <utility>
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
        EXPECT_TRUE(camera.eject() == nullptr);
    }
    EXPECT_NE(ejected, nullptr);
    EXPECT_FALSE(first.destroyed);
    EXPECT_EQ(first.frames, Lines{});
}

/// A film that writes what happens to it in a diary, which outlives it.
class DiaryFilm : public Film {
public:
    DiaryFilm(int number, std::string& diary) : name_("film " + std::to_string(number)), diary_(diary) {}
    ~DiaryFilm() override { diary_.append(name_).append(" is destroyed; "); }
    void record(const std::string& caption, const std::string& picture) override {
        diary_ += name_ + " records '" + caption + "' and '" + picture + "'; ";
    }

private:
    std::string name_;
    std::string& diary_;
};

enum class Move { shoot, load, eject, reload, reword };
using Moves = std::vector<Move>;

std::string line_for(Move move) {
    const std::array names{"shoot(\"O\")", "load(the next film)", "eject(), and drop the result",
                           "eject(), and load the result if it is a film", "add a ! to the caption"};
    return std::string("\n  ") + names.at(static_cast<std::size_t>(move)) + ": ";
}

/// What happens at each move, and then as the camera is destroyed. The tally starts at 10.
std::string diary_of(bool starts_loaded, const Moves& moves) {
    std::string diary;
    Slate slate;
    Tally tally{10};
    int films = starts_loaded ? 1 : 0;
    auto camera = std::make_unique<Camera>(slate, tally,
                                           starts_loaded ? std::make_unique<DiaryFilm>(1, diary) : nullptr);
    for (const Move move : moves) {
        diary += line_for(move);
        if (move == Move::shoot) {
            camera->shoot("O");
        } else if (move == Move::load) {
            camera->load(std::make_unique<DiaryFilm>(++films, diary));
        } else if (move == Move::reword) {
            slate.words += '!';
        } else if (std::unique_ptr<Film> film = camera->eject()) {
            diary += "it returns a film; ";
            if (move == Move::reload) {
                camera->load(std::move(film));
            }
        }
        diary += "the tally is " + std::to_string(tally.frames);
    }
    diary += "\n  the camera is destroyed: ";
    camera.reset();
    return diary;
}

/// The oracle: the same diary, from a camera that is only the number of its film, or 0 for none.
std::string by_the_contract(bool starts_loaded, const Moves& moves) {
    std::string diary;
    std::string caption = "Take 1";
    int frames = 10;
    int films = starts_loaded ? 1 : 0;
    int film = films;
    const auto note = [&](const std::string& event) {
        diary += film == 0 ? "" : "film " + std::to_string(film) + event;
    };
    for (const Move move : moves) {
        diary += line_for(move);
        if (move == Move::shoot && film != 0) {
            note(" records '" + caption + "' and 'O'; ");
            ++frames;
        }
        if ((move == Move::eject || move == Move::reload) && film != 0) {
            diary += "it returns a film; ";
        }
        if (move == Move::eject || move == Move::load) {
            note(" is destroyed; ");
            film = move == Move::load ? ++films : 0;
        }
        if (move == Move::reword) {
            caption += '!';
        }
        diary += "the tally is " + std::to_string(frames);
    }
    diary += "\n  the camera is destroyed: ";
    note(" is destroyed; ");
    return diary;
}

/// Every list of up to four moves, shortest first.
std::vector<Moves> short_lists() {
    std::vector<Moves> lists{{}};
    for (std::size_t index = 0; lists[index].size() < 4; ++index) {
        for (const Move move : {Move::shoot, Move::load, Move::eject, Move::reload, Move::reword}) {
            lists.push_back(lists[index]);
            lists.back().push_back(move);
        }
    }
    return lists;
}

TEST_F(Acceptance, EveryShortListOfMovesKeepsTheContract) {
    for (const Moves& moves : short_lists()) {
        for (const bool starts_loaded : {true, false}) {
            const std::string yours = diary_of(starts_loaded, moves);
            const std::string right = by_the_contract(starts_loaded, moves);

            ASSERT_TRUE(yours == right) << "The camera starts with " << (starts_loaded ? "film 1" : "no film")
                                        << ", and the tally at 10.\nYours:" << yours << "\nRight:" << right;
        }
    }
}

}  // namespace
}  // namespace life
