#include "e2e/driver.hpp"

namespace life {
namespace {

class Packaging : public EndToEnd {
protected:
    std::string build_and_run_a_user(const std::string& option) const {
        output_of(R"(cmake -S "$LIFE_SOURCE/test/packaging/user" -B user )" + option +
                  " && cmake --build user -j 2");
        return output_of("user/user");
    }
};

TEST_F(Packaging, AnInstallationWorksAfterItIsMoved) {
    output_of(R"(cmake --install "$LIFE_BUILD" --prefix "$PWD/first" && mv first "moved here")");

    EXPECT_THAT(output_of("'moved here/bin/life' run block --to stats"), testing::HasSubstr("population 4"));
    EXPECT_EQ(build_and_run_a_user(R"(-DCMAKE_PREFIX_PATH="$PWD/moved here")"), "11\n");
}

TEST_F(Packaging, TheCheckoutWorksAsASubproject) {
    EXPECT_EQ(build_and_run_a_user(R"(-DLIFE_CHECKOUT="$LIFE_SOURCE" -DCMAKE_UNITY_BUILD=ON)"), "11\n");
}

}  // namespace
}  // namespace life
