#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "life/word.hpp"

namespace life {

/// A board 64 cells wide. Bit x of rows[y] is 1 if the cell (x, y) is alive. Cells beyond the edges are dead.
using Rows = std::vector<std::uint64_t>;

/// 64 numbers from 0 to 3, one in each column.
struct Sum {
    Word ones;
    Word twos;
};

/// Lets a failed test print a Sum. It is a template so that you can still write your own operator<<.
template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Sum& sum) {
    return out << "ones " << sum.ones.peek() << ", twos " << sum.twos.peek();
}

Sum half_add(Word a, Word b);
Sum full_add(Word a, Word b, Word c);

/// The next generation of `row`, in at most 100 operations and with no peek.
Word next_row(Word above, Word row, Word below);

/// The next generation of a board of any height, worked out by next_row.
Rows next_board(const Rows& rows);

}  // namespace life
