#include "judge/sources/paths.hpp"

#include <set>

#include <fmt/ranges.h>

#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

std::string extension_of(const std::string& path) {
    return lowercase(file_name_of(path).substr(stem_of(path).size()));
}

}  // namespace

std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string file_name_of(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string stem_of(const std::string& path) {
    const std::string name = file_name_of(path);
    return name.substr(0, name.rfind('.'));
}

std::string normal_path(std::string_view path) {
    std::vector<std::string> parts;
    for (const std::string& part : split(path, '/')) {
        if (part == ".." && !parts.empty() && parts.back() != "..") {
            parts.pop_back();
        } else if (part != "." && !part.empty()) {
            parts.push_back(part);
        }
    }
    return formatted("{}", fmt::join(parts, "/"));
}

bool stays_inside(const std::string& name) {
    return !name.starts_with('/') && !name.starts_with("../") && name.find("/../") == std::string::npos;
}

bool is_unit(const std::string& path) {
    static const std::set<std::string> extensions{".cpp", ".cc", ".cxx", ".c++", ".cp"};
    return extensions.contains(extension_of(path));
}

bool is_source_file(const std::string& path) {
    static const std::set<std::string> extensions{".hpp", ".h",   ".hh",  ".hxx", ".h++", ".inl",  ".ipp",
                                                  ".tpp", ".tcc", ".txx", ".inc", ".c",   ".cppm", ".ixx"};
    return is_unit(path) || extensions.contains(extension_of(path));
}

bool is_in_work_folder(const std::string& path) {
    return path.starts_with("include/") || path.starts_with("src/") || path.starts_with("test/");
}

}  // namespace life::kata
