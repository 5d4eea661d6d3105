#include "kata/compiling/diagnostics.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

TEST(ALinkersFailure, IsShownWithItsCause) {
    for (const std::string last_line : {"collect2: error: ld returned 1 exit status",
                                        "clang: error: linker command failed with exit code 1"}) {
        EXPECT_THAT(explain_build_failure("ld: cannot find -lgmock\n" + last_line),
                    testing::HasSubstr("cannot find -lgmock"));
    }
}

}  // namespace

}  // namespace life::kata
