#pragma once

#include <map>
#include <optional>

#include "kata/sources.hpp"

// The rules by which an open lesson's design is judged.

namespace life::kata {

/// For each file, its executable lines, and whether a test reached each.
using LineMap = std::map<std::string, std::map<int, bool>>;

constexpr std::size_t most_edge_lines = 40;
constexpr std::size_t percent_to_cover = 90;

/// main.cpp and adapters.cpp, where the program meets the real streams and clock.
bool is_edge_file(const std::string& path);

struct Design {
    /// Each is a sentence on a rule that is broken, other than coverage.
    std::vector<std::string> faults{};
    /// Of the lines outside the edge files.
    std::size_t covered = 0;
    std::size_t total = 0;
    /// "src/grid.cpp:12: the line".
    std::vector<std::string> unreached{};

    /// From 0 to 1, which means that it passes.
    double merit() const;
};

/// `needs` has, for each .cpp file, the names that its object takes from elsewhere.
Design design_of(const Sources& code, const LineMap& lines,
                 const std::map<std::string, std::vector<std::string>>& needs);

}  // namespace life::kata
