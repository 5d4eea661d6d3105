#include "kata_files/snapshots.hpp"

#include "text/formatted.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t number_size = 6;

}  // namespace

fs::path Snapshots::push(const std::string& id, const Sources& files) const {
    const auto previous = last();
    const int number = previous ? std::stoi(previous->folder.filename().string()) + 1 : 1;
    fs::path folder = folder_ / formatted("{:0{}}-{}", number, number_size, id);
    create_folder_of(folder, files);
    return folder;
}

std::optional<Snapshots::Snapshot> Snapshots::last() const {
    std::string latest;
    std::error_code no_folder_yet;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, no_folder_yet)) {
        if (const std::string name = entry.path().filename().string();
            name.find_first_not_of("0123456789") == number_size) {
            latest = std::max(latest, name);
        }
    }
    return latest.empty() ? std::nullopt
                          : std::optional(Snapshot{latest.substr(number_size + 1), folder_ / latest});
}

}  // namespace life::kata
