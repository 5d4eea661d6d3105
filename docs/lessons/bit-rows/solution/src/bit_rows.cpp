#include "life/bit_rows.hpp"

namespace life {
namespace {

Sum three_across(Word row) {
    return full_add(row << 1, row, row >> 1);
}

}  // namespace

Sum half_add(Word a, Word b) {
    return {a ^ b, a & b};
}

Sum full_add(Word a, Word b, Word c) {
    const Sum first = half_add(a, b);
    const Sum second = half_add(first.ones, c);
    return {second.ones, first.twos | second.twos};
}

Word next_row(Word above, Word row, Word below) {
    const Sum top = three_across(above);
    const Sum sides = half_add(row << 1, row >> 1);
    const Sum bottom = three_across(below);

    // In each column, the count is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos.
    const Sum low = full_add(top.ones, sides.ones, bottom.ones);
    const Sum high = full_add(top.twos, sides.twos, bottom.twos);
    const Word two_or_three = (low.twos ^ high.ones) & ~high.twos;
    return two_or_three & (low.ones | row);
}

Rows next_board(const Rows& rows) {
    Rows next = rows;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const Word above(y > 0 ? rows[y - 1] : 0);
        const Word below(y + 1 < rows.size() ? rows[y + 1] : 0);
        next[y] = next_row(above, Word(rows[y]), below).peek();
    }
    return next;
}

}  // namespace life
