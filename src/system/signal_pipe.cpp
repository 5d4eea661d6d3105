#include "system/signal_pipe.hpp"

#include <atomic>
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

#include "system/failure.hpp"

namespace life {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<int> handlers_end = -1;

void send_byte(int descriptor, int value) {
    const int saved = errno;
    const auto byte = static_cast<unsigned char>(value);
    [[maybe_unused]] const ssize_t sent = write(descriptor, &byte, 1);
    errno = saved;
}

}  // namespace

SignalPipe::SignalPipe(const std::vector<int>& signals) {
    if (pipe(ends_.data()) != 0) {
        cannot("make", "a pipe");
    }
    for (const int end : ends_) {
        fcntl(end, F_SETFL, O_NONBLOCK);
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    handlers_end = ends_[1];
    struct sigaction action {};
    action.sa_handler = [](int number) { send_byte(handlers_end, number); };
    action.sa_flags = SA_RESTART;
    for (const int number : signals) {
        replaced_.push_back({number, {}});
        sigaction(number, &action, &replaced_.back().second);
    }
}

SignalPipe::~SignalPipe() {
    for (const auto& [number, action] : replaced_) {
        sigaction(number, &action, nullptr);
    }
    close(ends_[0]);
    close(ends_[1]);
}

void SignalPipe::wake() const {
    send_byte(ends_[1], 0);
}

std::vector<int> SignalPipe::take() const {
    std::vector<int> signals;
    for (unsigned char byte = 0; read(ends_[0], &byte, 1) == 1;) {
        signals.push_back(byte);
    }
    return signals;
}

}  // namespace life
