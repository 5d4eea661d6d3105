#pragma once

#include "kata/judge.hpp"

namespace life::kata {

/// What is wrong with a lesson, for its author. Nothing means that it is sound.
std::vector<std::string> verify_lesson(const Lesson& lesson, Judge& judge, Builder& builder);

}  // namespace life::kata
