#pragma once

#include <filesystem>
#include <functional>

#include "judge/sources/sources.hpp"

// Zips in and out, by libarchive. Both functions throw Error, and say what to install if it is missing.

namespace life::classroom {

constexpr std::uintmax_t largest_archive_mib = 100;
constexpr std::uintmax_t largest_unpacked_mib = 500;
constexpr std::size_t most_entries = 50'000;

/// Takes a file's path and size, and says whether to keep it.
using Wanted = std::function<bool(const std::string&, std::uintmax_t)>;

/// The files that are wanted, by path. Nothing is written to disk. Refuses an archive that is broken or past
/// a limit, or that has a path or a link that leads outside it.
kata::Sources read_archive(const std::filesystem::path& file, const Wanted& is_wanted);

/// The same files always give the same bytes. One that starts with "#!" is marked as executable.
std::string zip_of(const kata::Sources& files);

}  // namespace life::classroom
