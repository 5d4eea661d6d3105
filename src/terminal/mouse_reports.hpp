#pragma once

#include <functional>

#include "terminal/console.hpp"

// We read the terminal's mouse reports ourselves. ncurses merges or drops those that arrive together, as
// the press and release of a tap do, and under tmux it cannot see past column 223.

namespace life::terminal {

/// Gives the next byte from the terminal, or a negative number if there is none.
using NextByte = std::function<int()>;

/// Reads what follows ESC [ <, such as "0;11;5M".
std::optional<Event> read_decimal_mouse_report(const NextByte& next);

/// Reads the three bytes that follow ESC [ M on older terminals.
std::optional<Event> read_byte_mouse_report(const NextByte& next);

}  // namespace life::terminal
