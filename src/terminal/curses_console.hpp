#pragma once

#include <functional>

#include "system/signal_pipe.hpp"
#include "terminal/console.hpp"

namespace life::terminal {

/// Takes over the terminal while `use` runs. The pipe lets another thread wake the console. If a signal ended
/// the use, it is raised again once the terminal has been given back, so that the shell knows of it.
/// Throws Error if the terminal will not do, or if this build has no ncurses.
void with_curses_console(const std::function<void(Console&, const SignalPipe&)>& use);

}  // namespace life::terminal
