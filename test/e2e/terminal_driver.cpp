#include "e2e/terminal_driver.hpp"

#include <thread>

namespace life {

void InATerminal::SetUp() {
    if (shell("command -v tmux").status != 0) {
        GTEST_SKIP() << "tmux is not installed";
    }
    tmux("new-session -d -x 80 -y 24 'PS1=ready: LC_ALL=C.UTF-8 HISTFILE= bash --norc --noediting'");
    ASSERT_TRUE(shows("ready:"));
}

void InATerminal::TearDown() {
    shell("tmux -S tmux.socket kill-server");
}

std::string InATerminal::tmux(const std::string& arguments) const {
    return output_of("SHELL=/bin/sh tmux -u -f /dev/null -S tmux.socket " + arguments);
}

void InATerminal::enter(const std::string& command) const {
    tmux("send-keys '" + command + "' Enter");
}

testing::AssertionResult InATerminal::shows(const std::string& words) const {
    std::string screen;
    for (int look = 0; look < 4000; ++look) {
        screen = tmux("capture-pane -p");
        if (screen.find(words) != std::string::npos) {
            return testing::AssertionSuccess();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
    return testing::AssertionFailure() << "'" << words << "' is not on the screen:\n" << screen;
}

}  // namespace life
