#include "kata_native/workspace/project_files.hpp"

#include <fmt/ranges.h>

#include "embedded/github_workflow.hpp"
#include "embedded/headers_readme.hpp"
#include "embedded/library_cmake.hpp"
#include "embedded/workspace_cmake.hpp"
#include "embedded/workspace_gitignore.hpp"
#include "kata_files/folders.hpp"
#include "text/formatted.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

void write_unless_there(const fs::path& root, const std::string& path, std::string_view text) {
    if (!fs::exists(root / path)) {
        write_sources(root, {{path, std::string(text)}});
    }
}

std::string cmake_list(const std::vector<fs::path>& folders) {
    return formatted("{}", fmt::join(Words(folders.begin(), folders.end()), ";"));
}

}  // namespace

void write_project_files(const fs::path& root, const Course& course, const Toolchain& toolchain) {
    write_unless_there(root, "CMakeLists.txt", embedded::workspace_cmake);
    write_unless_there(root, ".gitignore", embedded::workspace_gitignore);
    update_sources(root, {{".kata/library.cmake",
                           formatted(embedded::library_cmake, course.library_headers.string(),
                                     course.library_code.string(), cmake_list(toolchain.library_folders),
                                     cmake_list(toolchain.include_folders))}});

    Sources headers{{"README.md", std::string(embedded::headers_readme)}, {".gitignore", "*\n"}};
    for (const auto& [path, text] : under(course.library.files, "include/")) {
        headers[path.substr(path.find('/') + 1)] = text;
    }
    update_sources(root / library_headers_folder, headers);
}

std::string write_github_workflow(const fs::path& root) {
    std::string path = ".github/workflows/katas.yml";
    write_unless_there(root, path, embedded::github_workflow);
    return path;
}

}  // namespace life::kata
