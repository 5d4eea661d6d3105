#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace life::kata {

/// Folders of build results, each made once and found again by a fingerprint of what went into it.
/// Any number of threads and processes may share one, and it is always safe to delete.
class BuildCache {
public:
    /// What is in `shared` is used, but nothing is added to it.
    explicit BuildCache(std::filesystem::path root, const BuildCache* shared = nullptr);

    /// The folder for this key, filled by `make` unless an earlier call finished doing so and its files are
    /// still as they were then.
    std::filesystem::path get(const std::string& key,
                              const std::function<void(const std::filesystem::path&)>& make) const;

    /// The same, but it makes nothing and does not wait.
    std::optional<std::filesystem::path> find(const std::string& key) const;

    const std::filesystem::path& root() const { return root_; }

    /// Removes the least recently used folders beyond the budget, but none that was used within `grace`.
    void trim(std::uintmax_t budget_bytes, std::chrono::minutes grace) const;

private:
    std::filesystem::path root_;
    const BuildCache* shared_;
};

}  // namespace life::kata
