#pragma once

#include "e2e/driver.hpp"

namespace life {

/// A shell in a real 80x24 terminal, which tmux provides. The test is skipped where there is no tmux.
class InATerminal : public EndToEnd {
protected:
    void SetUp() override;
    void TearDown() override;

    std::string tmux(const std::string& arguments) const;
    /// Types a command line, which must hold no single quote, and presses Enter.
    void enter(const std::string& command) const;

    /// Waits for the words to appear. The limit is far off, and is there only to end a test that has failed.
    testing::AssertionResult shows(const std::string& words) const;
};

}  // namespace life
