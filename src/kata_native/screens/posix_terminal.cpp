#include "kata_native/screens/posix_terminal.hpp"

#include <algorithm>
#include <iostream>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "system/terminals.hpp"

namespace life::kata {

TextStyle standard_output_style() {
    winsize window{};
    const bool has_width = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return {can_redraw(STDOUT_FILENO) && !wants_no_colour(),
            has_width ? std::clamp<std::size_t>(window.ws_col - 1U, 20, 100) : 100};
}

PosixTerminal::PosixTerminal() : has_keyboard_(tcgetattr(STDIN_FILENO, &usual_) == 0) {
    take_keys_at_once();
}

PosixTerminal::~PosixTerminal() {
    if (has_keyboard_) {
        tcsetattr(STDIN_FILENO, TCSANOW, &usual_);
    }
}

void PosixTerminal::take_keys_at_once() const {
    if (has_keyboard_) {
        termios immediate = usual_;
        immediate.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
        immediate.c_cc[VMIN] = 1;
        tcsetattr(STDIN_FILENO, TCSANOW, &immediate);
    }
}

void PosixTerminal::show(const std::string& page) {
    std::cout << (can_redraw(STDOUT_FILENO) ? "\x1B[H\x1B[J" + page : page + "\n") << std::flush;
}

void PosixTerminal::show_meanwhile(const std::string& page) {
    if (can_redraw(STDOUT_FILENO)) {
        show(page);
    }
}

void PosixTerminal::ring_bell() {
    std::cout << (can_redraw(STDOUT_FILENO) ? "\a" : "") << std::flush;
}

std::optional<int> PosixTerminal::wait_for_key(std::chrono::milliseconds timeout) {
    std::array<pollfd, 2> watched{
        {{has_ended_ ? -1 : STDIN_FILENO, POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), static_cast<int>(timeout.count()));
    for (const int number : signals_.take()) {
        if (number != SIGCONT) {
            return 'q';
        }
        take_keys_at_once();
    }
    if (watched[0].revents != 0) {
        if (unsigned char key = 0; read(STDIN_FILENO, &key, 1) == 1) {
            return key;
        }
        has_ended_ = true;
    }
    return has_ended_ ? std::optional(end_of_input) : std::nullopt;
}

}  // namespace life::kata
