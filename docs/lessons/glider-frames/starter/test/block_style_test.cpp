#include "life/block_style.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "life/board.hpp"
#include "life/display.hpp"
#include "life/list_store.hpp"
#include "life/streams.hpp"

namespace life {
namespace {

using testing::ElementsAre;

/// All that a Display writes for a glider's first four generations, in this style.
std::string glider_frames(const Style& style) {
    Board board(std::make_unique<BirthSurvivalRule>(BirthSurvivalRule::conway()),
                std::make_unique<InfiniteEdges>(), std::make_unique<ListStore>());
    for (const Position position : std::vector<Position>{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
        board.place({{position, State::alive}});
    }
    std::ostringstream text;
    StreamScreen screen(text);
    Display display(screen, style);

    const Area window = Area::of({4, 4});
    for (int frame = 1; frame <= 4; ++frame) {
        display.show("Frame " + std::to_string(frame) + ":", window, board.cells_in(window));
        board.advance(1, always);
    }
    return text.str();
}

/// The text without spaces at the ends of its lines, and without empty lines at its start and end.
std::string scrubbed(const std::string& text) {
    std::istringstream lines(text);
    std::string result;
    for (std::string line; std::getline(lines, line);) {
        result += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    result.erase(0, result.find_first_not_of('\n'));
    return result.substr(0, result.find_last_not_of('\n') + 1);
}

// Your tests go here.

}  // namespace
}  // namespace life
