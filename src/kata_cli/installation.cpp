#include "kata_cli/installation.hpp"

#include <algorithm>
#include <unistd.h>

#include "life/error.hpp"
#include "system/environment.hpp"
#include "system/own_program.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

fs::path shared_folder() {
    return own_program().parent_path().parent_path() / "share/life";
}

/// What was installed with us, and then the folders that the build used, where they are still there.
std::vector<fs::path> framework_folders(const fs::path& shipped, const std::string& at_build) {
    std::vector<fs::path> folders;
    for (const std::string& folder : split(shipped.string() + "|" + at_build, '|')) {
        if (fs::is_directory(folder) && std::ranges::count(folders, fs::path(folder)) == 0) {
            folders.emplace_back(folder);
        }
    }
    return folders;
}

}  // namespace

fs::path lessons_folder() {
    const fs::path folder = shared_folder() / "docs/lessons";
    if (!fs::is_directory(folder)) {
        throw Error("the lessons are not in " + folder.string() +
                    ": an installation's bin and share must move together");
    }
    return fs::canonical(folder);
}

fs::path project_folder() {
    return lessons_folder().parent_path().parent_path();
}

Toolchain find_toolchain() {
    const fs::path shipped = shared_folder() / "frameworks";
    Toolchain toolchain = choose_compiler(environment_variable("CXX"), environment_variable("PATH"));
    toolchain.include_folders = framework_folders(shipped / "include", LIFE_FRAMEWORK_HEADERS);
    toolchain.library_folders = framework_folders(shipped / "lib", LIFE_FRAMEWORK_LIBRARIES);
    return toolchain;
}

fs::path cache_folder(const fs::path& fallback) {
    const fs::path home = environment_variable("XDG_CACHE_HOME").empty()
                              ? environment_variable("HOME") + "/.cache"
                              : environment_variable("XDG_CACHE_HOME");
    const fs::path folder = fs::absolute(home / "life/builds");
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    return access(folder.c_str(), W_OK) == 0 ? folder : fs::absolute(fallback);
}

}  // namespace life::kata
