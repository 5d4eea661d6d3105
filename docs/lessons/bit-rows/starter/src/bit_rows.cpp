#include "life/bit_rows.hpp"

namespace life {

Sum half_add(Word a, Word b) {
    return {};  // Write a failing test first.
}

Sum full_add(Word a, Word b, Word c) {
    return {};
}

Word next_row(Word above, Word row, Word below) {
    return {};
}

Rows next_board(const Rows& rows) {
    return rows;
}

}  // namespace life
