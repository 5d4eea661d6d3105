#include "soup_maker.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace {

// Your mock and your tests go here.

}  // namespace
