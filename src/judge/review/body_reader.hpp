#pragma once

#include "judge/review/syntax_tree.hpp"

namespace life::kata {

/// Adds to the model what the function's node says of its parameters, and of what its body does.
void read_body(const Json& node, FunctionModel& function);

}  // namespace life::kata
