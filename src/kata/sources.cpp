#include "kata/sources.hpp"

#include "system/files.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {

namespace fs = std::filesystem;

namespace {

Sources read_files(const fs::path& folder, const std::string& prefix, bool (*is_wanted)(const fs::path&)) {
    Sources files;
    if (!fs::is_directory(folder)) {
        return files;
    }
    for (fs::recursive_directory_iterator at(folder); at != fs::recursive_directory_iterator(); ++at) {
        if (at->path().filename().string().starts_with('.')) {  // An editor's own, or git's.
            at.disable_recursion_pending();
        } else if (is_wanted(at->path()) && at->is_regular_file()) {
            files[prefix + at->path().lexically_relative(folder).generic_string()] = read_file(at->path());
        }
    }
    return files;
}

/// Clears away what a kill may have left there.
fs::path unused_draft_beside(const fs::path& folder) {
    fs::path draft = folder.parent_path() / "draft";
    fs::remove_all(draft);
    return draft;
}

}  // namespace

bool is_source_file(const fs::path& path) {
    static const std::set<std::string> extensions{".cpp", ".hpp", ".h", ".hh", ".inl"};
    return extensions.contains(path.extension());
}

std::string plain_text(std::string_view text) {
    std::string plain;
    char before = 0;
    for (const char letter : without_byte_order_mark(text)) {
        if (letter != '\n' || before != '\r') {
            plain += letter == '\r' ? '\n' : letter;
        }
        before = letter;
    }
    return plain;
}

Sources read_sources(const fs::path& folder, const std::string& prefix) {
    return sources_in(read_files(folder, prefix, is_source_file), "");
}

Sources sources_in(const Sources& files, const std::string& folder) {
    Sources sources;
    for (const auto& [path, text] : files) {
        if (path.starts_with(folder) && is_source_file(path)) {
            sources[path.substr(folder.size())] = without_byte_order_mark(text);
        }
    }
    return sources;
}

Sources read_folder(const fs::path& folder, const std::string& prefix) {
    return read_files(folder, prefix, [](const fs::path&) { return true; });
}

void write_sources(const fs::path& folder, const Sources& files) {
    for (const auto& [path, text] : files) {
        fs::create_directories((folder / path).parent_path());
        write_file(folder / path, text);
    }
}

void create_folder_of(const fs::path& folder, const Sources& files) {
    const fs::path draft = unused_draft_beside(folder);
    fs::create_directories(draft);
    write_sources(draft, files);
    fs::rename(draft, folder);
}

void remove_folder(const fs::path& folder) {
    const fs::path draft = unused_draft_beside(folder);
    fs::rename(folder, draft);
    fs::remove_all(draft);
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
    // FNV-1a. Fingerprints are stored, and std::hash may differ from one build to the next.
    __extension__ using UnsignedWide = unsigned __int128;
    constexpr UnsignedWide prime = UnsignedWide{1} << 88 | 0x13B;
    UnsignedWide hash = UnsignedWide{0x6C62272E07BB0142} << 64 | 0x62B821756295C58D;
    for (const auto& [path, text] : files) {
        for (const char byte : formatted("{}\n{}\n{}", path, text.size(), text)) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
        }
    }
    return formatted("{:032x}", hash);
}

}  // namespace life::kata
