#pragma once

#include "judge/judging/verdict.hpp"

namespace life::kata {

/// Which test catches which bug, and rejects which variant.
std::string matrix_of(const Lesson& lesson, const Verdict& verdict);

}  // namespace life::kata
