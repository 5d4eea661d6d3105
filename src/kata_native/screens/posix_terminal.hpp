#pragma once

#include <termios.h>

#include "kata_native/screens/watch_terminal.hpp"
#include "system/signal_pipe.hpp"

namespace life::kata {

/// How text should look on standard output.
TextStyle standard_output_style();

/// Standard input and output. On a terminal, keys need no Enter and each page replaces the last.
class PosixTerminal : public WatchTerminal {
public:
    PosixTerminal();
    PosixTerminal(const PosixTerminal&) = delete;
    PosixTerminal& operator=(const PosixTerminal&) = delete;
    ~PosixTerminal() override;

    TextStyle style() const override { return standard_output_style(); }
    void show(const std::string& page) override;
    void show_meanwhile(const std::string& page) override;
    void ring_bell() override;
    std::optional<int> wait_for_key(std::chrono::milliseconds timeout) override;

private:
    void take_keys_at_once() const;

    SignalPipe signals_{{SIGINT, SIGTERM, SIGHUP, SIGCONT}};
    termios usual_{};
    bool has_keyboard_;
    bool has_ended_ = false;
};

}  // namespace life::kata
