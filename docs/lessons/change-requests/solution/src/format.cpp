#include "format.hpp"

#include <limits>
#include <sstream>
#include <stdexcept>
#include <string>

namespace {

constexpr char live = '*';
constexpr char dead = '.';
constexpr int longest_side = 1000;

/// Returns an empty string at the end of the input.
std::string read_line(std::istream& in) {
    std::string line;
    std::getline(in, line);
    return line;
}

int read_number(std::istream& in, int most) {
    int number = 0;
    if (!(in >> number) || number < 0 || number > most) {
        throw std::invalid_argument("expected a number from 0 to " + std::to_string(most));
    }
    return number;
}

Board read_board(const std::string& size_line, std::istream& in) {
    std::istringstream size(size_line);
    const int rows = read_number(size, longest_side);
    const int columns = read_number(size, longest_side);
    Board board(rows, columns);
    for (int row = 0; row < rows; ++row) {
        const std::string line = read_line(in);
        if (static_cast<int>(line.size()) != columns) {
            throw std::invalid_argument("row " + std::to_string(row + 1) + " has the wrong length");
        }
        for (int column = 0; column < columns; ++column) {
            if (line[column] != live && line[column] != dead) {
                throw std::invalid_argument("row " + std::to_string(row + 1) + " may hold only . and *");
            }
            board.set(row, column, line[column] == live);
        }
    }
    return board;
}

void write_board(std::ostream& out, const Board& board) {
    out << board.rows() << ' ' << board.columns() << '\n';
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            out << (board.is_alive(row, column) ? live : dead);
        }
        out << '\n';
    }
}

std::string after_first_word(const std::string& line) {
    return line.substr(line.find(' ') + 1);
}

}  // namespace

Generation read_generation(std::istream& in) {
    Generation generation;
    std::string line = read_line(in);
    if (line.starts_with("Generation ")) {
        std::istringstream number(after_first_word(line));
        generation.number = read_number(number, std::numeric_limits<int>::max());
        line = read_line(in);
    }
    if (line.starts_with("Rule ")) {
        generation.rule = after_first_word(line);
        line = read_line(in);
    }
    if (line.starts_with("Edges ")) {
        generation.edges = after_first_word(line);
        line = read_line(in);
    }
    generation.board = read_board(line, in);
    return generation;
}

void write_generation(std::ostream& out, const Generation& generation) {
    out << "Generation " << generation.number << ":\n";
    if (generation.rule) {
        out << "Rule " << *generation.rule << '\n';
    }
    if (generation.edges) {
        out << "Edges " << *generation.edges << '\n';
    }
    write_board(out, generation.board);
}
