#pragma once

#include "judge/sources/sources.hpp"
#include "judge/sources/tokens.hpp"

namespace life::kata {

/// One small edit, of the kind that a slip would make.
struct Mutant {
    std::string path;
    Span span;
    std::string replacement;
};

/// Every mutant of the functions in these files, in order. Each swaps a relational, equality, logical or
/// additive operator, changes an integer or a boolean, negates a condition, or deletes a call or an
/// assignment. A few will not compile.
std::vector<Mutant> mutants_of(const Sources& code);

SourceLine line_of(const Mutant& mutant, const Sources& code);

/// Its place, and its lines before and after the edit.
std::string describe(const Mutant& mutant, const Sources& code);

}  // namespace life::kata
