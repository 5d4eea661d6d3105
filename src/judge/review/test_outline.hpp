#pragma once

#include "judge/sources/sources.hpp"

// Tests are read as text, since their meaning is in macros that a syntax tree no longer has.

namespace life::kata {

/// A class in the tests that derives from another, and is no fixture.
struct TestDouble {
    std::string name;
    std::string base;
    SourceLine place;
    /// Otherwise it is written by hand.
    bool is_a_mock = false;
};

struct NamedPlace {
    std::string name;
    SourceLine place;
};

struct TestOutline {
    std::vector<TestDouble> doubles;
    /// The methods that an EXPECT_CALL or an ON_CALL names.
    std::set<std::string> mocked_calls;
    /// Nor has any helper or fixture that they name.
    std::vector<NamedPlace> without_assertions;
};

/// Of the files in test/.
TestOutline outline_of_tests(const Sources& files);

}  // namespace life::kata
