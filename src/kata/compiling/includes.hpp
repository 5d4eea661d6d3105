#pragma once

#include "kata/sources.hpp"

// What a source file includes, found by reading it. A build is given only these files, so one that this
// misses is "not found", and never stale.

namespace life::kata {

/// The text with comments and the insides of literals turned to spaces. Include lines are kept whole.
std::string code_only(const std::string& text);

struct Closure {
    /// The file itself, and each of the Sources that it includes, however indirectly.
    Sources files;
    /// The other includes, such as "vector" and "gtest/gtest.h".
    std::set<std::string> outside;
};

Closure closure_of(const Sources& tree, const std::string& path);

/// The #include lines of the test frameworks that it uses. Precompiling any more would hide a missing
/// include.
std::string frameworks_in(const Closure& closure);

/// Whether a path, or the name in an #include, can lead only downwards from the folder that it is tried in.
bool stays_inside(const std::string& name);

/// The units, and then each src/NAME.cpp whose NAME.hpp they or those in turn include.
std::vector<std::string> with_needed_units(const Sources& tree, std::vector<std::string> units);

/// Lines to put above a test so that it has all it may have leant on in the student's headers when it is
/// built with the reference's: their includes and using-directives. Empty if they add nothing.
std::string prelude_for(const Sources& student, const Sources& reference, const std::string& test);

}  // namespace life::kata
