#pragma once

#include <filesystem>

namespace life {

/// Waits until no other thread or process holds the lock of that name, and holds it until it dies.
/// A killed process lets go. The file is made if need be.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
};

}  // namespace life
