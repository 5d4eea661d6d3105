#pragma once

#include <set>

#include "invariants/bounded_board.hpp"

namespace invariants {

/// A board and a cursor. Invariant: the cursor is on the board.
/// A method that throws leaves the editor as it was.
class BoardEditor {
public:
    /// Starts with the cursor at (0, 0). Throws Error if a side is less than 1.
    explicit BoardEditor(Size size);

    Size size() const;
    Position cursor() const;
    const std::set<Position>& live_cells() const;

    /// Throws Error if the position is off the board.
    void move_to(Position position);

    /// Toggles the cell at the cursor.
    void toggle();

    /// Resizes the board. The cursor moves only if it no longer fits, and then to any position on the board.
    void resize(Size size);

private:
    BoundedBoard board_;
    Position cursor_{0, 0};
};

/// The editor's Halve command: halves each side of the board, rounding up.
void halve(BoardEditor& editor);

}  // namespace invariants
