#include "life/board.hpp"

#include <gmock/gmock.h>

#include "life/list_store.hpp"
#include "life/style.hpp"

namespace life {
namespace {

using testing::ElementsAre;

/// Conway's rule, these edges and an empty ListStore.
inline Board conway_board(std::unique_ptr<Edges> edges = std::make_unique<InfiniteEdges>()) {
    return {std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()), std::move(edges),
            std::make_unique<ListStore>()};
}

/// The live cells of a picture whose top-left is (0, 0).
inline std::vector<Cell> cells_of(const Picture& picture) {
    std::vector<Cell> cells;
    for (std::int64_t y = 0; y < std::ssize(picture); ++y) {
        for (std::int64_t x = 0; x < std::ssize(picture.at(y)); ++x) {
            if (picture.at(y).at(x) == 'O') {
                cells.push_back({{x, y}, State::alive});
            }
        }
    }
    return cells;
}

/// Places the picture, advances one generation, and draws the same rectangle again.
inline Picture next_picture(Board& board, const Picture& start) {
    board.place(cells_of(start));
    board.advance(1, always);

    const Size size{std::ssize(start.at(0)), std::ssize(start)};
    Picture picture(size.height, std::string(size.width, '.'));
    for (const Position position : board.cells_in(Area::of(size))) {
        picture.at(position.y).at(position.x) = 'O';
    }
    return picture;
}

// Your tests go here.

}  // namespace
}  // namespace life
