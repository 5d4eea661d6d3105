#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "life/board.hpp"
#include "life/hash_store.hpp"
#include "life/list_store.hpp"
#include "support/generators.hpp"
#include "support/pictures.hpp"

namespace life {
namespace {

RC_GTEST_PROP(AnyLonelyCell, Dies, (int x, int y)) {
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<HashStore>());
    board.place({{{x, y}, State::alive}});

    board.advance(1, always);

    RC_ASSERT(board.population() == 0U);
}

using Positions = std::vector<Position>;

template <class Store = HashStore>
Positions stepped(const Positions& live, const BirthSurvivalRule& rule, const Shape& shape = {}) {
    Board board(std::make_unique<BirthSurvivalRule>(rule), make_edges(shape), std::make_unique<Store>());
    for (const Position position : live) {
        board.place({{position, State::alive}});
    }
    board.advance(1, always);
    return live_cells(board);
}

Positions moved(Positions live, const std::function<Position(Position)>& move) {
    std::ranges::transform(live, live.begin(), move);
    std::ranges::sort(live);
    return live;
}

RC_GTEST_PROP(AnyBoard, StepsTheSameInAListAndAHashMap, ()) {
    const Shape shape{*rc::gen::element(EdgeKind::infinite, EdgeKind::dead, EdgeKind::wrap), any_size()};
    const Positions live = any_soup(shape.size);
    const BirthSurvivalRule rule = any_rule();

    RC_ASSERT(stepped<ListStore>(live, rule, shape) == stepped<HashStore>(live, rule, shape));
}

RC_GTEST_PROP(AnyBoard, StepsTheSameWhereverItIs, (int right, int down)) {
    const Positions live = any_soup(any_size());
    const BirthSurvivalRule rule = any_rule();
    const auto shift = [&](Position position) { return Position{position.x + right, position.y + down}; };

    RC_ASSERT(stepped(moved(live, shift), rule) == moved(stepped(live, rule), shift));
}

RC_GTEST_PROP(AnyBoard, StepsTheSameWhenTurned, ()) {
    const Positions live = any_soup(any_size());
    const BirthSurvivalRule rule = any_rule();
    const auto turn = [](Position position) { return Position{-position.y, position.x}; };

    RC_ASSERT(stepped(moved(live, turn), rule) == moved(stepped(live, rule), turn));
}

RC_GTEST_PROP(AnyBoard, WithDeadEdgesStepsLikeAnInfiniteOneCropped, ()) {
    const Size size = any_size();
    const Positions live = any_soup(size);
    const BirthSurvivalRule rule = any_rule();

    Positions cropped = stepped(live, rule);
    std::erase_if(cropped, [&](Position position) { return !Area::of(size).contains(position); });

    RC_ASSERT(stepped(live, rule, {EdgeKind::dead, size}) == cropped);
}

}  // namespace
}  // namespace life
