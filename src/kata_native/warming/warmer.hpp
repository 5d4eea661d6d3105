#pragma once

#include "judge/course/lesson.hpp"
#include "kata_native/building/compiler.hpp"

namespace life::kata {

/// Precompiles what will make the next saves of these files quick. It takes seconds, unless the headers that
/// were warmed earlier still fit. With g++ it precompiles only the test frameworks.
void warm_lesson(Compiler& compiler, const Lesson& lesson, const Sources& files);

}  // namespace life::kata
