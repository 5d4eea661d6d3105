#pragma once

#include <gmock/gmock.h>

#include "support/scratch_folder.hpp"

namespace life {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Uses the built program as a person would: from a shell, in a folder of their own.
class EndToEnd : public testing::Test {
protected:
    /// Runs a command line in which `life` is the program under test, built from $LIFE_SOURCE in $LIFE_BUILD.
    Outcome shell(const std::string& command, const std::string& input = "") const;

    /// The standard output of a command line that must succeed.
    std::string output_of(const std::string& command, const std::string& input = "") const;

    ScratchFolder folder;

private:
    ScratchFolder streams_;
};

/// Matches exit status 2, with no output and these words in the message.
testing::Matcher<Outcome> IsRefusal(const std::string& words);

std::ostream& operator<<(std::ostream& out, const Outcome& outcome);

}  // namespace life
