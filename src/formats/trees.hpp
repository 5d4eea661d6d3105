#pragma once

#include "engines/catalogue.hpp"
#include "engines/quadtree.hpp"
#include "life/formats.hpp"

// Between patterns and the engines' own forms, for the other modules.

namespace life {

Pattern pattern_of(const TreePtr& tree, const Metadata& about, Format format);

/// The tree that pattern_of was given, unless the runs have been replaced since. Otherwise null.
TreePtr underlying_tree(const Pattern& pattern);

/// Throws Error if its cells need more than this memory.
TreePtr tree_of(const Pattern& pattern, std::uint64_t memory_mib);

PatternSummary summary_of(const Pattern& pattern);

/// The pattern with the cell at `from` moved to `to`, and the rest along with it. They must all stay in
/// range.
Pattern moved(Pattern pattern, Position from, Position to);

}  // namespace life
