#include "kata/compiling/build_cache.hpp"

#include <map>

#include "system/file_lock.hpp"
#include "system/files.hpp"

namespace life::kata {

namespace fs = std::filesystem;

BuildCache::BuildCache(fs::path root, const BuildCache* shared) : root_(std::move(root)), shared_(shared) {}

fs::path BuildCache::get(const std::string& key, const std::function<void(const fs::path&)>& make) const {
    if (shared_ != nullptr && fs::exists(shared_->root_ / key / "done")) {
        return shared_->root_ / key;
    }
    fs::path folder = root_ / key;
    fs::create_directories(folder);
    const FileLock lock(folder / "lock");
    if (!fs::exists(folder / "done")) {
        make(folder);
        write_scratch_file(folder / "done");
    }
    std::error_code ignored;
    fs::last_write_time(folder, fs::file_time_type::clock::now(), ignored);
    return folder;
}

void BuildCache::trim(std::uintmax_t budget_bytes, std::chrono::minutes grace) const {
    std::error_code ignored;  // Another process may be trimming too.
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
    for (const fs::directory_entry& entry : fs::directory_iterator(root_, ignored)) {
        newest_first.emplace(entry.last_write_time(ignored), entry.path());
    }
    std::uintmax_t bytes = 0;
    for (const auto& [used, folder] : newest_first) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
            const std::uintmax_t size = entry.file_size(ignored);
            bytes += ignored ? 0 : size;
        }
        if (bytes > budget_bytes && used + grace < fs::file_time_type::clock::now()) {
            fs::remove(folder / "done", ignored);
            fs::remove_all(folder, ignored);
        }
    }
}

}  // namespace life::kata
