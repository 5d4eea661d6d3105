#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace life::kata {

/// The text of each file by its path, which starts with include/, src/ or test/. The library, a solution,
/// a bug and a student's work are all Sources, and a build is one laid over another.
using Sources = std::map<std::string, std::string>;

bool is_source_file(const std::filesystem::path& path);

/// The text with no byte-order mark, and with every line ending in LF.
std::string plain_text(std::string_view text);

/// The C++ files in a folder and below, each under `prefix`. None if there is no such folder.
/// A byte-order mark is dropped, because lines may be put above it.
Sources read_sources(const std::filesystem::path& folder, const std::string& prefix = "");

/// The same, from files that have been read. `folder` ends in a slash, and is dropped from their paths.
Sources sources_in(const Sources& files, const std::string& folder);

/// Files of every kind, as they are.
Sources read_folder(const std::filesystem::path& folder, const std::string& prefix = "");

/// Replaces each file atomically, and makes folders as needed.
void write_sources(const std::filesystem::path& folder, const Sources& files);

/// Makes a new folder, which a kill leaves whole or not there at all. It uses the name "draft" beside it.
void create_folder_of(const std::filesystem::path& folder, const Sources& files);

/// The reverse, with the same promise.
void remove_folder(const std::filesystem::path& folder);

Sources overlaid(Sources below, const Sources& above);
Sources under(const Sources& files, const std::string& prefix);

/// Everything but the tests.
Sources code_in(const Sources& files);

/// The paths of the .cpp files that start with the prefix.
std::vector<std::string> units_under(const Sources& files, const std::string& prefix);

/// 32 hex digits that stand for the content, and are the same on every machine.
std::string fingerprint(const Sources& files);

}  // namespace life::kata
