#include "kata_native/building/toolchain.hpp"

#include <gmock/gmock.h>

#include "support/scratch_folder.hpp"

namespace life::kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class TheChoiceOfCompiler : public testing::Test {
protected:
    TheChoiceOfCompiler() { install("bin/g++"); }

    void install(const std::string& program) {
        folder.write(program, "");
        permissions(folder / program, std::filesystem::perms::owner_all);
    }

    /// As Debian lays it out.
    void install_clang(const std::string& release, const std::string& name) {
        install(release + "/bin/clang");
        folder.write(release + "/lib/clang/" + release + "/include/stddef.h", "");
        create_symlink(folder / (release + "/bin/clang"), folder / ("bin/" + name));
    }

    Toolchain choice(const std::string& cxx = "") { return choose_compiler(cxx, folder / "bin"); }

    ScratchFolder folder;
};

TEST_F(TheChoiceOfCompiler, IsGccWhereClangIsTooOld) {
    install_clang("14.0.6", "clang++");

    EXPECT_THAT(choice().compiler, ElementsAre("g++"));
}

TEST_F(TheChoiceOfCompiler, IsTheOldestClangThatWillDoUnlessCxxIsSet) {
    install_clang("19", "clang++");
    EXPECT_THAT(choice().compiler, ElementsAre("clang++"));

    install_clang("16", "clang++-16");
    EXPECT_THAT(choice().compiler, ElementsAre("clang++-16"));
    EXPECT_THAT(choice("g++  -m64").compiler, ElementsAre("g++", "-m64"));
}

TEST_F(TheChoiceOfCompiler, KeepsGccForTheToolsThatClangCameWithout) {
    install_clang("16", "clang++-16");
    EXPECT_THAT(choice().spare, ElementsAre("g++"));

    install("16/bin/llvm-cov");
    folder.write("16/lib/clang/16/lib/linux/runtime.a", "");
    EXPECT_THAT(choice().spare, IsEmpty());
}

TEST(TheGcovOfACompiler, IsNamedAfterItAndNotAfterItsOptions) {
    EXPECT_EQ(gcov_for({"g++", "-std=c++20"}), "gcov");
    EXPECT_EQ(gcov_for({"ccache", "/opt/g++/bin/g++-11", "-I/usr/include/c++"}), "/opt/g++/bin/gcov-11");
    EXPECT_EQ(gcov_for({"cc"}), "gcov");
}

}  // namespace
}  // namespace life::kata
