#include <sstream>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace {

// Your end-to-end tests go here.

}  // namespace
