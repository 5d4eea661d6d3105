#pragma once

#include "kata_native/building/batch_builder.hpp"

namespace life::kata {

struct RunnableProgram {
    BuiltProgram built;
    Product product;
    BuildMode mode;
    /// Only in the modes whose reports name lines.
    Sources sources;
};

/// Runs it once, in an empty folder of its own. Throws Error if the machine is at fault.
RunResult run_program(const RunnableProgram& program, const RunRequest& request, Compiler& compiler,
                      Processes& processes);

}  // namespace life::kata
