#pragma once

#include <termios.h>

#include "kata/screens/desk.hpp"
#include "system/signal_pipe.hpp"

namespace life::kata {

/// How text should look on standard output.
Look standard_output_look();

/// Standard input and output. On a terminal, keys need no Enter and each page replaces the last.
class TerminalDesk : public Desk {
public:
    TerminalDesk();
    TerminalDesk(const TerminalDesk&) = delete;
    TerminalDesk& operator=(const TerminalDesk&) = delete;
    ~TerminalDesk() override;

    Look look() const override { return standard_output_look(); }
    void show(const std::string& page) override;
    void show_meanwhile(const std::string& page) override;
    void ring() override;
    std::optional<int> wait_for_key(std::chrono::milliseconds patience) override;

private:
    void take_keys_at_once() const;

    SignalPipe signals_{{SIGINT, SIGTERM, SIGHUP, SIGCONT}};
    termios usual_{};
    bool has_keyboard_;
    bool has_ended_ = false;
};

}  // namespace life::kata
