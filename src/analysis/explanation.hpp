#pragma once

#include "life/formats.hpp"

namespace life {

/// Rows of values. A position has no value where the engine stores nothing for it.
using Matrix = std::vector<std::vector<std::optional<int>>>;

struct ExplainedStep {
    std::string phase;
    std::string text;
    /// The board as the engine holds it at this step.
    Matrix board;
    /// The engine's second structure, if it has one.
    Matrix side{};
    std::optional<Position> cell{};
    std::vector<Position> neighbours{};
    std::optional<int> count{};
    /// The line of the pseudocode, counted from 1, or 0 if this step has no line.
    std::size_t line = 0;
    /// The next generation so far, if the engine builds it apart from the board.
    Matrix next{};
};

struct Explanation {
    std::string engine;
    std::vector<std::string> pseudocode;
    std::string side_name;
    /// What a 0 on the board means, what a 1 means, and so on.
    std::vector<std::string> legend;
    std::vector<ExplainedStep> steps{};
};

constexpr std::int64_t longest_explained_side = 20;

/// Watches the real engine compute one generation. A pattern on an infinite board is put on a finite one
/// with a margin, which gives the same result. Throws Error if the board is too large to show.
Explanation explain(const Pattern& pattern, const std::string& engine);

}  // namespace life
