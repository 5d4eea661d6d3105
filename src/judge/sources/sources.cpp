#include "judge/sources/sources.hpp"

#include "judge/sources/paths.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {

std::string to_string(const SourceLine& line) {
    return formatted("{}:{}", line.path, line.number);
}

std::string plain_text(std::string_view text) {
    return replaced(replaced(without_byte_order_mark(text), "\r\n", "\n"), "\r", "\n");
}

Sources overlaid(Sources below, const Sources& above) {
    for (const auto& [path, text] : above) {
        below[path] = text;
    }
    return below;
}

Sources under(const Sources& files, const std::string& prefix) {
    Sources part;
    for (auto file = files.lower_bound(prefix); file != files.end() && file->first.starts_with(prefix);
         ++file) {
        part.insert(*file);
    }
    return part;
}

Sources code_in(const Sources& files) {
    Sources code = files;
    std::erase_if(code, [](const auto& file) { return file.first.starts_with("test/"); });
    return code;
}

Sources in_work_folders(const Sources& files) {
    Sources work = files;
    std::erase_if(work, [](const auto& file) { return !is_in_work_folder(file.first); });
    return work;
}

std::vector<std::string> units_under(const Sources& files, const std::string& prefix) {
    std::vector<std::string> units;
    for (const auto& [path, text] : files) {
        if (path.starts_with(prefix) && is_unit(path)) {
            units.push_back(path);
        }
    }
    return units;
}

std::string fingerprint(const Sources& files) {
    // FNV-1a. Fingerprints are stored, and std::hash may differ from one build to the next.
    __extension__ using Hash = unsigned __int128;
    constexpr Hash prime = Hash{1} << 88 | 0x13B;
    Hash hash = Hash{0x6C62272E07BB0142} << 64 | 0x62B821756295C58D;
    for (const auto& [path, text] : files) {
        const std::string record = formatted("{}\n{}\n{}", path, text.size(), text);
        for (const char byte : std::string_view(record)) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
        }
    }
    return formatted("{:032x}", hash);
}

}  // namespace life::kata
