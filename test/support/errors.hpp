#pragma once

#include <string>

#include <gmock/gmock.h>

#include "life/error.hpp"

namespace life {

/// Matches a callable that throws an Error with these words in its message.
inline auto FailsWith(const std::string& words) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

}  // namespace life
