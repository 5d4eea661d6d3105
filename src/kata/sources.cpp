#include "kata/sources.hpp"

#include <fmt/format.h>

#include "system/files.hpp"

namespace life::kata {

namespace fs = std::filesystem;

Sources read_sources(const fs::path& folder, const std::string& prefix) {
    const std::set<std::string> extensions{".cpp", ".hpp", ".h", ".hh", ".inl"};
    Sources files;
    if (!fs::is_directory(folder)) {
        return files;
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path& path = entry.path();
        // An editor's own files start with a dot.
        if (extensions.contains(path.extension()) && !path.filename().string().starts_with('.') &&
            entry.is_regular_file()) {
            const std::string text = read_file(path);
            files[prefix + path.lexically_relative(folder).generic_string()] =
                text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        }
    }
    return files;
}

void write_sources(const fs::path& folder, const Sources& files) {
    for (const auto& [path, text] : files) {
        fs::create_directories((folder / path).parent_path());
        write_file(folder / path, text);
    }
}

Sources overlaid(Sources below, const Sources& above) {
    for (const auto& [path, text] : above) {
        below[path] = text;
    }
    return below;
}

Sources under(const Sources& files, const std::string& prefix) {
    Sources part = files;
    std::erase_if(part, [&](const auto& file) { return !file.first.starts_with(prefix); });
    return part;
}

Sources code_in(const Sources& files) {
    return overlaid(under(files, "include/"), under(files, "src/"));
}

std::vector<std::string> units_under(const Sources& files, const std::string& prefix) {
    std::vector<std::string> units;
    for (const auto& [path, text] : files) {
        if (path.starts_with(prefix) && path.ends_with(".cpp")) {
            units.push_back(path);
        }
    }
    return units;
}

std::string fingerprint(const Sources& files) {
    std::string all;
    for (const auto& [path, text] : files) {
        all += fmt::format("{}\n{}\n{}", path, text.size(), text);
    }
    const std::hash<std::string> hash;
    return fmt::format("{:016x}{:016x}", hash(all), hash(std::string(all.rbegin(), all.rend())));
}

}  // namespace life::kata
