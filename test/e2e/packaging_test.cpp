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
    EXPECT_THAT(output_of("PATH=\"$PWD/moved here/bin:$PATH\"; life kata init; life kata catch-up display; "
                          "life kata check display"),
                testing::HasSubstr("Passed."));
    EXPECT_THAT(folder.read("my-katas/.kata/library.cmake"), testing::HasSubstr("moved here/share"));
    EXPECT_EQ(build_and_run_a_user(R"(-DCMAKE_PREFIX_PATH="$PWD/moved here")"), "11\n");
}

TEST_F(Packaging, AWorkspaceIsACMakeProject) {
    output_of("life kata init && life kata catch-up display");

    EXPECT_THAT(
        output_of("cmake -S my-katas -B ide && cmake --build ide -j 2 -t display_test && ide/display_test"),
        testing::HasSubstr("[  PASSED  ] 7 tests"));
}

TEST_F(Packaging, TheCheckoutWorksAsASubproject) {
    EXPECT_EQ(build_and_run_a_user(R"(-DLIFE_CHECKOUT="$LIFE_SOURCE" -DCMAKE_UNITY_BUILD=ON)"), "11\n");
}

}  // namespace
}  // namespace life
