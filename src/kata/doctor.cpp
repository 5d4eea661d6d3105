#include "kata/doctor.hpp"

#include "kata/compiling/builder.hpp"
#include "kata/compiling/diagnostics.hpp"
#include "kata/judging/test_runner.hpp"
#include "life/error.hpp"
#include "system/temporary_folder.hpp"

namespace life::kata {
namespace {

const std::string modern_program = "#include <compare>\nint main() { return (1 <=> 2) < 0 ? 0 : 1; }\n";
const std::string mock_test =
    "#include <gmock/gmock.h>\nTEST(A, B) { testing::MockFunction<void()> f; EXPECT_CALL(f, Call); f.Call(); "
    "}\n";

const std::string property_test =
    "#include <gtest/gtest.h>\n#include <rapidcheck/Random.h>\nTEST(A, B) { EXPECT_EQ(rc::Random(1), "
    "rc::Random(1)); }\n";

std::string cure_unless(const std::function<bool()>& works, const std::string& cure) {
    try {
        return works() ? "" : cure;
    } catch (const BuildFailure& failure) {
        const std::string explanation = explain_build_failure(failure.what());
        return cure + " (" + explanation.substr(0, explanation.find('\n')) + ")";
    }
}

void examine_compiler(SystemCompiler& compiler, Processes& processes, std::vector<Finding>& findings) {
    Builder builder(compiler);
    const auto runs = [&](Flavour flavour) {
        const Built object = builder.object({{"main.cpp", modern_program}}, "main.cpp", flavour);
        return processes
            .run({.words = {compiler.link({object}, Compiler::Target::program, flavour).file.string()},
                  .environment = {"ASAN_OPTIONS=detect_leaks=0"},
                  .memory_mib = 0})
            .succeeded();
    };
    const auto passes = [&](const std::string& test) {
        return TestRunner(processes)
            .run({builder.tests({{"test/a.cpp", test}}, {"test/a.cpp"}).file})
            .is_green();
    };
    findings.push_back({"C++20, with " + compiler.version(),
                        cure_unless([&] { return runs(Flavour::plain); },
                                    "install g++ 11 or clang 14 or later, and set CXX to it")});
    findings.push_back({"GoogleTest and GoogleMock", cure_unless([&] { return passes(mock_test); },
                                                                 "install libgtest-dev and libgmock-dev")});
    findings.push_back({"RapidCheck, for property tests",
                        cure_unless([&] { return passes(property_test); }, "install librapidcheck-dev"),
                        false});
    findings.push_back({"The sanitizers, which find the line of a crash",
                        cure_unless([&] { return runs(Flavour::sanitized); },
                                    "install your compiler's run-time library: for clang, libclang-rt-dev"),
                        false});
}

}  // namespace

std::vector<Finding> examine(const Toolchain& toolchain, Processes& processes) {
    std::vector<Finding> findings;
    try {
        const TemporaryFolder folder;  // An old result in the usual cache would prove nothing.
        const BuildCache cache(folder.path());
        SystemCompiler compiler(toolchain, cache, processes);
        examine_compiler(compiler, processes, findings);
    } catch (const Error& error) {
        findings.push_back({"A C++ compiler", error.what()});
    }
    for (const auto& [tool, use] : {std::pair<std::string, std::string>{"git", "for your own history"},
                                    {"cmake", "for an IDE"},
                                    {"diff", "for 'life kata solution'"}}) {
        findings.push_back({std::string(tool).append(", ").append(use),
                            processes.run({{tool, "--version"}}).succeeded() ? "" : "install " + tool,
                            false});
    }
    return findings;
}

}  // namespace life::kata
