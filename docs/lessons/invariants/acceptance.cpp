#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "invariants/board_editor.hpp"
#include "invariants/bounded_board.hpp"

namespace invariants {
namespace {

using Cells = std::set<Position>;

TEST(Acceptance, EachSideIsAtLeastOne) {
    for (const Size size : {Size{0, 3}, Size{4, 0}, Size{-1, 3}, Size{4, -1}, Size{-1, -1}}) {
        EXPECT_THROW(BoundedBoard{size}, Error) << size;
        EXPECT_THROW(BoardEditor{size}, Error) << size;
    }
    EXPECT_NO_THROW(BoundedBoard({1, 1}));
}

TEST(Acceptance, TheBoardRefusesACellBeyondAnySide) {
    BoundedBoard board({4, 3});
    board.toggle({3, 2});

    for (const Position position : {Position{-1, 0}, Position{0, -1}, Position{4, 0}, Position{0, 3}}) {
        EXPECT_THROW(board.toggle(position), Error) << position;
        EXPECT_FALSE(board.contains(position)) << position;
    }

    EXPECT_EQ(board.live_cells(), (Cells{{3, 2}}));
}

TEST(Acceptance, TheBoardTogglesOneCellAtATime) {
    BoundedBoard board({4, 3});

    board.toggle({1, 2});
    board.toggle({3, 0});
    board.toggle({1, 2});

    EXPECT_EQ(board.live_cells(), (Cells{{3, 0}}));
}

TEST(Acceptance, TheBoardForgetsCellsThatNoLongerFit) {
    BoundedBoard board({4, 3});
    for (const Position position : {Position{1, 1}, Position{2, 0}, Position{0, 2}}) {
        board.toggle(position);
    }

    board.resize({2, 2});
    board.resize({5, 4});

    EXPECT_EQ(board.size(), (Size{5, 4}));
    EXPECT_EQ(board.live_cells(), (Cells{{1, 1}}));
}

TEST(Acceptance, TheBoardRefusesABadNewSizeAndStaysAsItWas) {
    BoundedBoard board({4, 3});
    board.toggle({3, 2});

    for (const Size size : {Size{0, 2}, Size{2, 0}, Size{-1, 2}, Size{2, -1}}) {
        EXPECT_THROW(board.resize(size), Error) << size;
    }

    EXPECT_EQ(board.size(), (Size{4, 3}));
    EXPECT_EQ(board.live_cells(), (Cells{{3, 2}}));
}

/// The oracle: what an editor should hold. Each command returns false if the contract refuses it.
struct Model {
    Size size{3, 2};
    Position cursor{0, 0};
    Cells live;

    bool fits(Position position) const {
        return position.x >= 0 && position.x < size.width && position.y >= 0 && position.y < size.height;
    }

    bool move_to(Position position) {
        cursor = fits(position) ? position : cursor;
        return fits(position);
    }

    bool toggle() {
        if (live.erase(cursor) == 0) {
            live.insert(cursor);
        }
        return true;
    }

    bool resize(Size next) {
        if (next.width < 1 || next.height < 1) {
            return false;
        }
        size = next;
        std::erase_if(live, [this](Position position) { return !fits(position); });
        return true;
    }
};

struct Command {
    std::string name;
    std::function<void(BoardEditor&)> on_editor;
    std::function<bool(Model&)> on_model;
};

std::int64_t half_of(std::int64_t length) {
    return length - length / 2;
}

std::vector<Command> every_command() {
    std::vector<Command> commands{
        {"toggle()", &BoardEditor::toggle, &Model::toggle},
        {"halve(editor)", halve, [](Model& model) {
             return model.resize({half_of(model.size.width), half_of(model.size.height)});
         }}};
    for (const Position to : {Position{1, 0}, Position{2, 0}, Position{0, 1}, Position{-1, 1}}) {
        commands.push_back({"move_to" + to_string(to), [to](BoardEditor& editor) { editor.move_to(to); },
                            [to](Model& model) { return model.move_to(to); }});
    }
    for (const Size to : {Size{2, 3}, Size{4, 1}, Size{1, 0}}) {
        commands.push_back({"resize to " + to_string(to), [to](BoardEditor& editor) { editor.resize(to); },
                            [to](Model& model) { return model.resize(to); }});
    }
    return commands;
}

using Commands = std::vector<const Command*>;

/// Every list of up to four commands, shortest first.
std::vector<Commands> short_lists(const std::vector<Command>& commands) {
    std::vector<Commands> lists{{}};
    for (std::size_t index = 0; lists[index].size() < 4; ++index) {
        for (const Command& command : commands) {
            lists.push_back(lists[index]);
            lists.back().push_back(&command);
        }
    }
    return lists;
}

bool is_accepted(const Command& command, BoardEditor& editor) {
    try {
        command.on_editor(editor);
        return true;
    } catch (const Error&) {
        return false;
    }
}

TEST(Acceptance, EveryShortListOfCommandsKeepsTheContract) {
    const std::vector<Command> commands = every_command();
    for (const Commands& list : short_lists(commands)) {
        Model right;
        BoardEditor editor(right.size);
        std::string calls = "A 3x2 editor, after: ";
        for (const Command* command : list) {
            calls += command->name + "; ";
            ASSERT_EQ(is_accepted(*command, editor), command->on_model(right)) << calls;
            ASSERT_EQ(editor.size(), right.size) << calls;
            ASSERT_EQ(editor.live_cells(), right.live) << calls;
            ASSERT_TRUE(right.fits(editor.cursor())) << calls << "the cursor is at " << editor.cursor();
            right.cursor = right.fits(right.cursor) ? right.cursor : editor.cursor();
            ASSERT_EQ(editor.cursor(), right.cursor) << calls;
        }
    }
}

}  // namespace
}  // namespace invariants
