#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "judge/execution/crash.hpp"
#include "judge/sources/sources.hpp"

namespace life::kata {

enum class Product {
    /// The units have the main().
    program,
    /// GoogleTest runs the tests in the units, and a log is kept of them.
    test_program,
    /// The units are only compiled.
    nothing
};

enum class BuildMode {
    plain,
    optimised,
    /// A run of all a test program's tests says which lines it reached. Any other product describes its
    /// units.
    coverage,
    /// It may be slow, but a run that crashes says where and why.
    diagnosis,
    /// With no product. It gives all of a unit's errors, and no warning.
    every_error
};

struct BuildRequest {
    /// An include is looked for beside the file that has it, and then in include/ and src/.
    Sources sources;
    /// The sources to compile. The errors that are reported are those of the first one that has any.
    std::vector<std::string> units;
    Product product = Product::test_program;
    BuildMode mode = BuildMode::plain;
    /// In the plain mode, the units that run for long enough to be worth optimising.
    std::set<std::string> optimised_units{};
};

struct CompiledUnit {
    /// Its own, and those of the sources that it includes.
    std::set<SourceLine> executable_lines{};
    /// What it uses and does not define, as in C++: "std::cout".
    std::vector<std::string> external_names{};
    /// Only from parse().
    std::string syntax_tree{};
};

/// It means something only to the executor that gave it.
using ProgramId = std::string;

struct BuildResult {
    bool succeeded = false;
    /// The errors, or else the warnings. They name each source by its path in the request.
    std::string messages{};
    ProgramId program{};
    std::map<std::string, CompiledUnit> units{};
};

/// On each test, or on a program that has none.
struct Limits {
    int cpu_seconds = 3;
    int wall_seconds = 15;
    std::size_t memory_mib = 1024;
    std::size_t output_mib = 4;
};

struct TestSelection {
    /// None means all.
    std::vector<std::string> only{};
    std::vector<std::string> left_out{};
    bool stops_at_first_failure = false;
};

struct RunRequest {
    ProgramId program;
    Limits limits{};
    TestSelection tests{};
    /// The standard input of a program that has no tests.
    std::string input{};
    /// For a lesson's spar.cpp, which repeats the tests many times and then writes a reply. No log is kept.
    bool is_search = false;
    /// The program finds it in the environment, as KATA_VERSION.
    std::uint32_t version = 0;
    /// An earlier result will do, if its tests all passed or were asked to stop at the first failure.
    bool may_reuse = false;
    /// The output of a program that has no tests then has its standard error too.
    bool keeps_errors = false;
};

enum class Ending { exited, crashed, timed_out, flooded, out_of_memory };

struct RunResult {
    Ending ending = Ending::exited;
    /// If it exited.
    int status = 0;
    /// Standard output. That of a test program has its standard error too.
    std::string output{};
    /// As test_log.hpp describes it, and however far the program got.
    std::string test_log{};
    /// If it crashed.
    Crash crash{};
    std::set<SourceLine> reached_lines{};
    std::optional<std::string> reply{};
};

/// Told how many steps are done, and how many there are. One call ends before the next begins.
using OnProgress = std::function<void(std::size_t done, std::size_t total)>;

/// All that the judge needs of a machine. A function takes a batch, whose requests do not depend on each
/// other, and gives a result for each, in the same order.
///
/// A result is always the doing of the sources. If the machine is at fault, as when its disk is full, there
/// are no results: the function throws Error, with the cause.
class LessonExecutor {
public:
    virtual ~LessonExecutor() = default;

    virtual std::vector<BuildResult> build(const std::vector<BuildRequest>& batch,
                                           const OnProgress& on_progress) = 0;

    /// Gives each unit's syntax tree, in clang's JSON, without what is declared in the system's headers.
    virtual BuildResult parse(const Sources& sources, const std::vector<std::string>& units) = 0;

    /// No run sees anything that another left behind. A variable that is never set has the same value in
    /// every run.
    virtual std::vector<RunResult> run(const std::vector<RunRequest>& batch) = 0;
};

inline BuildResult build_one(LessonExecutor& executor, const BuildRequest& request) {
    return executor.build({request}, [](std::size_t, std::size_t) {}).at(0);
}

}  // namespace life::kata
