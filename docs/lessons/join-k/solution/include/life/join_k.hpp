#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace life {

enum class Winner { neither, red, blue, both };

/// Who has at least k pieces in a line, once the board has been turned clockwise and the pieces have fallen.
/// The board must be square and hold only 'R', 'B' and '.', top row first. k must be at least 1.
Winner winner_after_turn(const std::vector<std::string>& board, int k);

/// Lets a failed test print a name.
inline std::ostream& operator<<(std::ostream& out, Winner winner) {
    switch (winner) {
        case Winner::red:
            return out << "Red";
        case Winner::blue:
            return out << "Blue";
        case Winner::both:
            return out << "Both";
        case Winner::neither:
            break;
    }
    return out << "Neither";
}

}  // namespace life
