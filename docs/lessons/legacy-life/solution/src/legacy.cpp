#include "legacy.hpp"

#include <algorithm>

#include "board.hpp"
#include "format.hpp"

namespace {

/// A quirk that is kept on purpose: asking for no generations runs one.
int steps_for(int generations) {
    return std::max(generations, 1);
}

}  // namespace

int run_life(std::istream& in, std::ostream& out) {
    try {
        const Header header = read_header(in);
        Board board = read_board(in, header);
        for (int step = 0; step < steps_for(header.generations); ++step) {
            board = board.next();
        }
        write_report(out, board);
        return 0;
    } catch (const BadInput& error) {
        out << error.what() << '\n';
        return error.status();
    }
}
