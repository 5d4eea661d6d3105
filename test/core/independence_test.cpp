#include <filesystem>
#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "system/files.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

const std::set<std::string> other_modules{"life/engines.hpp", "life/formats.hpp"};

/// Whether the core may include this. The standard library's headers have no folder and no extension.
bool is_for_the_core(const std::string& include) {
    const fs::path header = include.substr(1, include.find_first_of("\">", 1) - 1);
    const bool is_standard = !header.has_parent_path() && !header.has_extension();
    return is_standard || (header.parent_path() == "life" && !other_modules.contains(header.string()));
}

TEST(TheCore, IncludesOnlyItselfAndTheStandardLibrary) {
    int includes = 0;
    for (const char* folder : {"src/core", "include/life"}) {
        for (const fs::path& file : fs::directory_iterator(fs::path(LIFE_SOURCE) / folder)) {
            std::ifstream words(file);
            for (std::string word;
                 words >> word && !other_modules.contains("life/" + file.filename().string());) {
                if (word == "#include" && words >> word) {
                    EXPECT_TRUE(is_for_the_core(word)) << file << " includes " << word;
                    ++includes;
                }
            }
        }
    }
    EXPECT_GT(includes, 0);
}

TEST(TheCore, WouldBeCaughtIncludingAnotherModule) {
    for (const char* include :
         {"\"life/formats.hpp\"", "\"text/strings.hpp\"", "\"../system/text.hpp\"", "<unistd.h>"}) {
        EXPECT_FALSE(is_for_the_core(include)) << include;
    }
}

TEST(TheCore, HasEachOfItsHeadersListedInOne) {
    const std::string list = read_file(LIFE_SOURCE "/include/life/core.hpp");
    for (const fs::path& file : fs::directory_iterator(LIFE_SOURCE "/include/life")) {
        const std::string header = "life/" + file.filename().string();
        const bool is_listed = header == "life/core.hpp" || list.find(header) != std::string::npos;
        EXPECT_NE(is_listed, other_modules.contains(header)) << header;
    }
}

}  // namespace
}  // namespace life
