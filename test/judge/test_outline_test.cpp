#include "judge/review/test_outline.hpp"

#include <gmock/gmock.h>

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::FieldsAre;

TEST(ATestOutline, FindsMocksAndFakesButNotFixtures) {
    const TestOutline outline = outline_of_tests({{"test/a.cpp", R"(
        class MockClock : public game::Clock { MOCK_METHOD(void, sleep, ()); };
        struct FakeScreen : Screen {};
        class GameTest : public testing::Test {};)"}});

    EXPECT_THAT(outline.doubles,
                ElementsAre(FieldsAre("MockClock", "Clock", SourceLine{"test/a.cpp", 2}, true),
                            FieldsAre("FakeScreen", "Screen", testing::_, false)));
}

TEST(ATestOutline, FindsOnlyTheTestsThatAssertNothingEvenThroughAHelper) {
    const TestOutline outline = outline_of_tests({{"test/a.cpp", R"(
        void check() { EXPECT_TRUE(true); }
        void twice() { check(); check(); }
        struct Strict : testing::Test { void TearDown() override { twice(); } };
        struct Lax : testing::Test { void look() { check(); } };
        TEST(A, Helped) { twice(); }
        TEST_F(Strict, Checked) {}
        TEST_F(Lax, Looks) { look(); }
        TEST_F(Lax, Blind) { run(); /* EXPECT_TRUE */ })"}});

    EXPECT_THAT(outline.without_assertions, ElementsAre(Field(&NamedPlace::name, "Lax.Blind")));
}

}  // namespace
}  // namespace life::kata
