#include "legacy.hpp"

#include <sstream>
#include <string>

#include <gtest/gtest.h>

namespace {

// Nobody ever wrote a test. Yours go here.

}  // namespace
