#include "life/streams.hpp"

#include <sstream>

#include "contracts/input_source_contract.hpp"
#include "contracts/screen_contract.hpp"
#include "life/error.hpp"
#include "support/fakes.hpp"

namespace life {
namespace {

TEST(StreamScreen, EndsEachLine) {
    std::ostringstream out;

    StreamScreen(out).write_line("O.");

    EXPECT_EQ(out.str(), "O.\n");
}

TEST(StreamScreen, ReportsAStreamThatHasFailed) {
    std::ostringstream out;
    out.setstate(std::ios::badbit);

    EXPECT_THROW(StreamScreen(out).flush(), Error);
}

struct StreamScreenRig {
    std::ostringstream out;
    StreamScreen screen{out};

    std::vector<std::string> seen() const {
        std::istringstream text(out.str());
        std::vector<std::string> lines;
        for (std::string line; std::getline(text, line);) {
            lines.push_back(line);
        }
        return lines;
    }
};
INSTANTIATE_TYPED_TEST_SUITE_P(Stream, ScreenContract, StreamScreenRig, );

// A fake keeps the same contract, or the tests that use it prove nothing.
struct FakeScreenRig {
    FakeScreen screen;

    std::vector<std::string> seen() const { return screen.seen(); }
};
INSTANTIATE_TYPED_TEST_SUITE_P(Fake, ScreenContract, FakeScreenRig, );

struct StreamInputRig {
    explicit StreamInputRig(const std::string& typed) : answers(typed) {}

    std::istringstream answers;
    std::ostringstream questions;
    StreamInput source{answers, questions};

    std::string seen() const { return questions.str(); }
};
INSTANTIATE_TYPED_TEST_SUITE_P(Stream, InputSourceContract, StreamInputRig, );

TEST(StreamInput, ReadsAnswersSavedOnWindows) {
    StreamInputRig rig("\xEF\xBB\xBFwrap\r\n\r\n3");

    EXPECT_EQ(rig.source.ask("?"), "wrap");
    EXPECT_EQ(rig.source.ask("?"), "");
    EXPECT_EQ(rig.source.ask("?"), "3");
}

}  // namespace
}  // namespace life
