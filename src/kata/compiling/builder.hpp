#pragma once

#include "kata/compiling/compiler.hpp"

namespace life::kata {

/// Builds whole programs from Sources. Each function throws BuildFailure.
/// All of a program is compiled against one tree, so its parts always agree on the layout of a class.
class Builder {
public:
    explicit Builder(Compiler& compiler) : compiler_(compiler) {}

    /// `flavour` is for the code under src/. The tests themselves are plain, unless it is covered.
    Built tests(const Sources& tree, const std::vector<std::string>& units, Flavour flavour = Flavour::plain);

    /// Tests that take `swappable` from a shared library, so that one build can be run on many edits.
    Built tests_around(const Sources& tree, const std::string& test,
                       const std::vector<std::string>& swappable);
    Built library(const Sources& tree, const std::vector<std::string>& units);

    Built program(const Sources& tree, std::vector<std::string> units, const std::string& main);

    /// One of the units has the main().
    Built program(const Sources& tree, const std::vector<std::string>& units, Flavour flavour);

    std::vector<std::string> gcov() { return compiler_.gcov(); }

    Built object(const Sources& tree, const std::string& unit, Flavour flavour = Flavour::plain);

private:
    std::vector<Built> objects(const Sources& tree, const std::vector<std::string>& units, Flavour flavour);

    Compiler& compiler_;
};

}  // namespace life::kata
