#include "invariants/board_editor.hpp"

namespace invariants {

BoardEditor::BoardEditor(Size size) : board_(size) {}

Size BoardEditor::size() const {
    return board_.size();
}

Position BoardEditor::cursor() const {
    return cursor_;
}

const std::set<Position>& BoardEditor::live_cells() const {
    return board_.live_cells();
}

void BoardEditor::move_to(Position position) {
    if (!board_.contains(position)) {
        throw Error("the cursor cannot leave the board");
    }
    cursor_ = position;
}

void BoardEditor::toggle() {
    board_.toggle(cursor_);
}

void BoardEditor::resize(Size size) {
    board_.resize(size);
    if (!board_.contains(cursor_)) {
        cursor_ = {0, 0};
    }
}

void halve(BoardEditor& editor) {
    const Size size = editor.size();
    editor.resize({(size.width + 1) / 2, (size.height + 1) / 2});
}

}  // namespace invariants
