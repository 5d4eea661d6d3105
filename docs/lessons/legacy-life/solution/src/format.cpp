#include "format.hpp"

namespace {

constexpr int longest_side = 100;
constexpr int most_generations = 1000;

bool is_within(int number, int least, int most) {
    return number >= least && number <= most;
}

/// A quirk that is kept on purpose: anything but a dot is alive, even a space.
bool means_alive(char letter) {
    return letter != '.';
}

}  // namespace

Header read_header(std::istream& in) {
    Header header;
    in >> header.width >> header.height >> header.generations;
    if (in.fail() || !is_within(header.width, 1, longest_side) ||
        !is_within(header.height, 1, longest_side) || !is_within(header.generations, 0, most_generations)) {
        throw BadInput("bad header", 1);
    }
    std::string rest_of_line;
    std::getline(in, rest_of_line);
    return header;
}

Board read_board(std::istream& in, const Header& header) {
    Board board(header.width, header.height);
    for (int y = 0; y < header.height; ++y) {
        std::string row;
        if (!std::getline(in, row)) {
            throw BadInput("missing row " + std::to_string(y + 1), 2);
        }
        row.resize(header.width, '.');
        for (int x = 0; x < header.width; ++x) {
            if (means_alive(row[x])) {
                board.set_alive(x, y);
            }
        }
    }
    return board;
}

void write_report(std::ostream& out, const Board& board) {
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            out << (board.is_alive(x, y) ? '*' : '.');
        }
        out << '\n';
    }
    out << board.population() << " alive\n";
}
