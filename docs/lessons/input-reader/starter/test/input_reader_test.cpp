#include "life/input_reader.hpp"

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {
namespace {

using testing::_;
using testing::Optional;
using testing::Return;

class MockInputSource : public InputSource {
public:
    MOCK_METHOD(std::optional<std::string>, ask, (const std::string& question), (override));
    MOCK_METHOD(void, reject, (const std::string& reason), (override));
};

// Your tests go here.

}  // namespace
}  // namespace life
