#include <filesystem>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "system/files.hpp"
#include "text/strings.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// The wings that each stands on. Any of them may use the public headers, and system/.
const std::map<std::string, Names> footings{
    {"formats", {"engines"}},
    {"analysis", {"engines", "formats"}},
    {"terminal", {"engines", "formats"}},
    {"classroom", {"kata"}},
    {"cli", {"engines", "formats", "pictures", "analysis", "terminal"}},
    {"kata_cli", {"kata", "classroom"}}};

/// The headers that a wing offers to those that stand on it.
const Names doors{"engines/any_universe.hpp",
                  "engines/catalogue.hpp",
                  "engines/fast_universe.hpp",
                  "engines/limits.hpp",
                  "engines/quadtree.hpp",
                  "engines/tree_builder.hpp",
                  "engines/wide.hpp",
                  "engines/witness.hpp",
                  "formats/built_ins.hpp",
                  "formats/format_table.hpp",
                  "formats/trees.hpp",
                  "kata/coaching/look.hpp",
                  "kata/compiling/includes.hpp",
                  "kata/compiling/system_compiler.hpp",
                  "kata/course/course.hpp",
                  "kata/course/lesson.hpp",
                  "kata/course/manifest.hpp",
                  "kata/judging/judge.hpp",
                  "kata/judging/verdict.hpp",
                  "kata/sources.hpp"};

/// These exist for the commands, which pick their parts and wire them together.
const Names wired_by_commands{"pictures", "analysis", "terminal", "kata", "classroom"};

bool may_include(const std::string& wing, const std::string& header) {
    const std::string owner = split(header, '/').front();
    if (owner == wing || owner == "system" || owner == "text" || owner == "life" || owner == "embedded") {
        return true;
    }
    return footings.contains(wing) && footings.at(wing).contains(owner) &&
           (doors.contains(header) || (wing.ends_with("cli") && wired_by_commands.contains(owner)));
}

TEST(AWing, UsesAnotherOnlyThroughItsDoors) {
    const fs::path root = LIFE_SOURCE "/src";
    Names included;
    for (const fs::path& file : fs::recursive_directory_iterator(root)) {
        const std::string wing = *file.lexically_relative(root).begin();
        for (const std::string& line : lines_of(is_regular_file(file) ? read_file(file) : "")) {
            if (line.starts_with("#include \"")) {
                const std::string header = split(line, '"').at(1);
                EXPECT_TRUE(may_include(wing, header)) << file << " includes " << header;
                included.insert(header.starts_with(wing + "/") ? "" : header);
            }
        }
    }
    EXPECT_THAT(included, testing::IsSupersetOf(doors)) << "no other wing uses that door";
}

TEST(AWing, WouldBeCaughtGoingRoundADoorOrUpwards) {
    EXPECT_FALSE(may_include("formats", "engines/hashlife/node_store.hpp"));
    EXPECT_FALSE(may_include("cli", "formats/scanner.hpp"));
    EXPECT_FALSE(may_include("engines", "formats/trees.hpp"));
    EXPECT_FALSE(may_include("kata", "engines/catalogue.hpp"));
}

}  // namespace

}  // namespace life
