#pragma once

#include "life/formats.hpp"

namespace life {

/// Nothing stands where an engine has no entry.
using Matrix = std::vector<std::vector<std::optional<int>>>;

struct ExplainedStep {
    std::string phase;
    std::string text;
    /// As the engine holds it at that moment.
    Matrix board;
    /// The engine's second structure, if it has one.
    Matrix side{};
    std::optional<Position> cell{};
    std::vector<Position> neighbours{};
    std::optional<int> count{};
    /// Of the pseudocode, from 1. 0 is none.
    std::size_t line = 0;
};

struct Explanation {
    std::string engine;
    std::vector<std::string> pseudocode;
    std::string side_name;
    std::vector<ExplainedStep> steps{};
};

constexpr std::int64_t longest_explained_side = 20;

/// Watches the real engine compute one generation. A pattern on an infinite board is put on a finite one
/// with a margin, which gives the same result. Throws Error if the board is too large to follow.
Explanation explain(const Pattern& pattern, const std::string& engine);

}  // namespace life
