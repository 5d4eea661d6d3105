#pragma once

#include <array>
#include <csignal>
#include <vector>

namespace life {

/// Turns signals, and calls from other threads, into bytes on a pipe, so that one poll() can wait for
/// them and for keys. The handlers are put back when it dies. Only one may exist at a time.
class SignalPipe {
public:
    explicit SignalPipe(const std::vector<int>& signals);
    SignalPipe(const SignalPipe&) = delete;
    SignalPipe& operator=(const SignalPipe&) = delete;
    ~SignalPipe();

    int descriptor() const { return ends_[0]; }

    /// Sends 0, which is no signal. Any thread may call it.
    void wake() const;

    /// What has arrived since the last call. It does not wait.
    std::vector<int> take() const;

private:
    std::array<int, 2> ends_{};
    std::vector<std::pair<int, struct sigaction>> replaced_;
};

}  // namespace life
