#pragma once

#include "kata_cli/kata_session.hpp"
#include "kata_native/building/unit_compiler.hpp"

namespace life::kata {

/// For a command that calls start_preparing() after its verdicts.
Precompiling precompiling_for_a_student();

/// Starts `life kata prepare` in the background, unless LIFE_KATA_PREPARE is 0.
void start_preparing(const KataSession& session, const Options& options, const Lesson& lesson);

}  // namespace life::kata
