#pragma once

#include <istream>
#include <ostream>
#include <stdexcept>
#include <string>

#include "board.hpp"

struct Header {
    int width = 0;
    int height = 0;
    int generations = 0;
};

/// What to tell the user, and the status to exit with.
class BadInput : public std::runtime_error {
public:
    BadInput(const std::string& message, int status) : std::runtime_error(message), status_(status) {}

    int status() const { return status_; }

private:
    int status_;
};

/// Both throw BadInput.
Header read_header(std::istream& in);
Board read_board(std::istream& in, const Header& header);

void write_report(std::ostream& out, const Board& board);
