#include "cli/counts.hpp"

#include "support/errors.hpp"

namespace life::cli {
namespace {

TEST(ParseCount, ReadsNumbersAsPeopleWriteThem) {
    for (const char* text : {"1000000", "1,000,000", "1e6", "1E+6", "10^6", "0.10e7", " 1.0e6 "}) {
        EXPECT_EQ(parse_count(text), 1'000'000U) << text;
    }
    EXPECT_EQ(parse_count("2^60"), std::uint64_t{1} << 60);
    EXPECT_EQ(parse_count("0"), 0U);
}

TEST(ParseCount, RefusesWhatIsNotAWholeNumber) {
    for (const char* text :
         {"", "-1", "1.5", "1,5", "1,0000", ",000", "1,,000", "1.25e1", "1e", "^2", "ten", "1e-3"}) {
        EXPECT_THAT([&] { parse_count(text); }, FailsWith("whole number")) << text;
    }
}

TEST(ParseCount, KeepsToItsRange) {
    EXPECT_EQ(parse_count("9223372036854775807"), std::uint64_t{INT64_MAX});
    for (const char* text : {"2^63", "2^64", "1e99999", "99999999999999999999999999999999999999999999"}) {
        EXPECT_THAT([&] { parse_count(text); }, FailsWith("range")) << text;
    }
    EXPECT_THAT([] { parse_count("0", 1, 9); }, FailsWith("1 to 9"));
}

}  // namespace
}  // namespace life::cli
