#include "invariants/board_editor.hpp"

namespace invariants {

BoardEditor::BoardEditor(Size size) : board_(size) {}

Size BoardEditor::size() const {
    return board_.bounds;
}

Position BoardEditor::cursor() const {
    return cursor_;
}

const std::set<Position>& BoardEditor::live_cells() const {
    return board_.live;
}

BoundedBoard& BoardEditor::board() {
    return board_;
}

void BoardEditor::move_to(Position position) {
    if (!board_.contains(position)) {
        throw Error("the cursor cannot leave the board");
    }
    cursor_ = position;
}

void BoardEditor::toggle() {
    if (board_.live.contains(cursor_)) {
        board_.live.erase(cursor_);
    } else {
        board_.live.insert(cursor_);
    }
}

void BoardEditor::resize(Size size) {}

void halve(BoardEditor& editor) {
    editor.board().bounds.width = (editor.board().bounds.width + 1) / 2;
    editor.board().bounds.height = (editor.board().bounds.height + 1) / 2;
}

}  // namespace invariants
