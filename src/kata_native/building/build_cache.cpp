#include "kata_native/building/build_cache.hpp"

#include <fstream>
#include <map>

#include "system/file_lock.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

/// The file that is written last in a folder. It lists the others, so that damage to any of them shows.
constexpr const char* inventory_name = "inventory";
constexpr const char* inventory_end = "end";

std::size_t checksum_of(const fs::path& file) {
    std::ifstream bytes(file, std::ios::binary);
    std::string block(std::size_t{1} << 16, '\0');
    std::size_t sum = 0;
    while (bytes.read(block.data(), std::ssize(block)).gcount() > 0) {
        sum = 31 * sum +
              std::hash<std::string_view>()({block.data(), static_cast<std::size_t>(bytes.gcount())});
    }
    return sum;
}

std::int64_t time_of(const fs::path& file) {
    std::error_code ignored;
    return static_cast<std::int64_t>(fs::last_write_time(file, ignored).time_since_epoch().count());
}

std::string inventory_of(const fs::path& folder) {
    std::string inventory;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && entry.path().filename() != "lock") {
            inventory += formatted("{} {} {} {}\n", entry.file_size(), time_of(entry), checksum_of(entry),
                                   entry.path().lexically_relative(folder).string());
        }
    }
    return inventory + inventory_end;
}

/// A file is read only if its time has changed, since a precompiled header is large.
bool is_intact(const fs::path& folder) {
    std::ifstream inventory(folder / inventory_name);
    std::string name;
    std::uintmax_t size = 0;
    std::int64_t time = 0;
    std::size_t checksum = 0;
    std::error_code problem;
    while (inventory >> size >> time >> checksum >> std::ws && std::getline(inventory, name)) {
        if (fs::file_size(folder / name, problem) != size ||
            (time_of(folder / name) != time && checksum_of(folder / name) != checksum)) {
            return false;
        }
    }
    inventory.clear();
    return inventory >> name && name == inventory_end;
}

void empty_but_for_its_lock(const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().filename() != "lock") {
            fs::remove_all(entry);
        }
    }
}

}  // namespace

BuildCache::BuildCache(fs::path root, const BuildCache* shared) : root_(std::move(root)), shared_(shared) {}

std::optional<fs::path> BuildCache::find(const std::string& key) const {
    if (shared_ != nullptr && is_intact(shared_->root_ / key)) {
        return shared_->root_ / key;
    }
    if (!is_intact(root_ / key)) {
        return std::nullopt;
    }
    std::error_code ignored;
    fs::last_write_time(root_ / key, fs::file_time_type::clock::now(), ignored);
    return root_ / key;
}

fs::path BuildCache::get(const std::string& key, const std::function<void(const fs::path&)>& make) const {
    if (const std::optional<fs::path> found = find(key)) {
        return *found;
    }
    fs::path folder = root_ / key;
    fs::create_directories(folder);
    const FileLock lock(folder / "lock");
    if (!is_intact(folder)) {
        empty_but_for_its_lock(folder);
        make(folder);
        write_scratch_file(folder / inventory_name, inventory_of(folder));
    }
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
            fs::remove(folder / inventory_name, ignored);
            fs::remove_all(folder, ignored);
        }
    }
}

}  // namespace life::kata
