#pragma once

#include "kata_native/building/build_steps.hpp"
#include "kata_native/building/compiler_facts.hpp"

namespace life::kata {

/// Links the objects and their companions. `driver` is the compiler with its options, and `libraries` come
/// last. If `facts` name a quick linker it is tried first, but a failure is always in the words of the usual
/// one.
Artifact link_program(const std::vector<Artifact>& objects, const Words& driver, const Words& libraries,
                      const CompilerFacts& facts, BuildSteps& steps);

/// The options that link GoogleMock, and RapidCheck if it is in one of the folders.
Words framework_libraries(const std::vector<std::filesystem::path>& folders);

}  // namespace life::kata
