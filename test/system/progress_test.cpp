#include "system/progress.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "contracts/clock_contract.hpp"
#include "support/fakes.hpp"
#include "system/system_clock.hpp"

namespace life {
namespace {

using namespace std::chrono_literals;

INSTANTIATE_TYPED_TEST_SUITE_P(System, ClockContract, SystemClock, );
INSTANTIATE_TYPED_TEST_SUITE_P(Fake, ClockContract, FakeClock, );

TEST(Progress, StaysUnseenForQuickWork) {
    std::ostringstream out;
    const FakeClock clock;

    Progress(&out, clock, "generation").report(5, 10);

    EXPECT_EQ(out.str(), "");
}

TEST(Progress, DrawsABarForSlowWorkAndWipesItAtTheEnd) {
    std::ostringstream out;
    FakeClock clock;
    {
        Progress progress(&out, clock, "generation");
        clock.sleep(1s);
        progress.report(5, 10);
        progress.report(6, 10);
        EXPECT_EQ(out.str(), "\r[##########----------] generation 5 of 10\x1B[K");
    }
    EXPECT_THAT(out.str(), testing::EndsWith("\r\x1B[K"));
}

}  // namespace
}  // namespace life
