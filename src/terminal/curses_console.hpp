#pragma once

#include <memory>

#include "system/signal_pipe.hpp"
#include "terminal/console.hpp"

namespace life::terminal {

/// The signals that a console needs its SignalPipe to carry.
std::vector<int> console_signals();

/// Takes over the terminal until the console dies. Throws Error if the terminal will not do,
/// or if this build has no ncurses. After a `terminate`, `ending_signal` says which signal it was.
std::unique_ptr<Console> open_curses_console(const SignalPipe& signals, int& ending_signal);

}  // namespace life::terminal
