#pragma once

#include "judge/course/lesson.hpp"
#include "kata_web/executor/host.hpp"

namespace life::kata {

/// Precompiles what these files include and instantiate, so that the next compile of them is quick.
void warm_in_the_browser(Host& host, const Lesson& lesson, const Sources& files);

}  // namespace life::kata
