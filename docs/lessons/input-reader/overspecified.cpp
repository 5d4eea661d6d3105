#include <gmock/gmock.h>

#include "life/input_reader.hpp"

namespace life {
namespace {

using testing::Optional;
using testing::Return;

class MockInputSource : public InputSource {
public:
    MOCK_METHOD(std::optional<std::string>, ask, (const std::string& question), (override));
    MOCK_METHOD(void, reject, (const std::string& reason), (override));
};

TEST(InputReader, AsksInExactlyTheseWords) {
    MockInputSource source;
    EXPECT_CALL(source, ask("How many generations?")).WillOnce(Return("3"));

    EXPECT_THAT(InputReader(source).ask_generations(), Optional(3U));
}

}  // namespace
}  // namespace life
