#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace life::kata {

/// The text of each file by its path, such as src/display.cpp. The library, a solution, a bug and a
/// student's work are all Sources, and a build is one laid over another.
using Sources = std::map<std::string, std::string>;

struct SourceLine {
    std::string path{};
    /// Counted from 1.
    int number = 0;

    bool operator==(const SourceLine&) const = default;
    bool operator<(const SourceLine& other) const {
        return path != other.path ? path < other.path : number < other.number;
    }
};

/// "src/a.cpp:12".
std::string to_string(const SourceLine& line);

/// The text with no byte-order mark, and with every line ending in LF.
std::string plain_text(std::string_view text);

Sources overlaid(Sources below, const Sources& above);
Sources under(const Sources& files, const std::string& prefix);

/// Everything but the tests.
Sources code_in(const Sources& files);

/// Those in include/, src/ and test/.
Sources in_work_folders(const Sources& files);

/// The paths of the .cpp files, and the like, that start with the prefix.
std::vector<std::string> units_under(const Sources& files, const std::string& prefix);

/// 32 hex digits that stand for the content, and are the same on every machine.
std::string fingerprint(const Sources& files);

}  // namespace life::kata
