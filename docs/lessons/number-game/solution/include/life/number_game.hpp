#pragma once

#include <cstdint>
#include <ostream>

namespace life {

/// The numbers from first to last, with both included. 1 <= first <= last <= 1,000,000.
struct Range {
    int first;
    int last;
};

/// Lets a failed test print a Range. It is a template so that you can still write your own operator<<.
template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Range& range) {
    return out << range.first << ".." << range.last;
}

/// Whether the player who moves first from (a, b) can force a win. Both must be from 1 to 1,000,000.
bool first_player_wins(int a, int b);

/// How many pairs, of one number from each range, the first player wins.
std::int64_t count_wins(Range a, Range b);

}  // namespace life
