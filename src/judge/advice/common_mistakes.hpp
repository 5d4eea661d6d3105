#pragma once

#include "judge/advice/compiler_message.hpp"

namespace life::kata {

/// The fix for a mistake that shows in the code at the error's line, or "". For these mistakes the compiler's
/// own words are about the inside of a macro or a template, and help nobody.
std::string advice_on_mistake(const CompilerMessage& error, const Sources& sources);

}  // namespace life::kata
