#include "kata_native/building/toolchain.hpp"

#include <unistd.h>

#include "system/environment.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

/// Earlier releases reject libstdc++'s std::views.
constexpr int oldest_clang = 16;
constexpr int newest_clang_tried = 40;

/// Its own headers and libraries are in a folder that is named after its release.
std::optional<fs::path> resource_folder_of(const fs::path& clang) {
    for (int release = oldest_clang; release <= newest_clang_tried; ++release) {
        fs::path folder = clang.parent_path().parent_path() / "lib/clang" / std::to_string(release);
        if (fs::is_directory(folder / "include")) {
            return folder;
        }
    }
    return std::nullopt;
}

/// Each release has been slower than the one before, so the oldest that will do comes first.
Words names_of_clang() {
    Words names;
    for (int release = oldest_clang; release <= newest_clang_tried; ++release) {
        names.push_back("clang++-" + std::to_string(release));
    }
    return names + Words{"clang++"};
}

std::string usual_compiler(const std::string& search_path) {
    for (const char* name : {"g++", "c++", "clang++"}) {
        if (find_program(name, search_path)) {
            return name;
        }
    }
    return "c++";
}

}  // namespace

Toolchain choose_compiler(const std::string& chosen, const std::string& search_path) {
    Words words = split(chosen, ' ');
    std::erase(words, "");
    if (!words.empty()) {
        return {access(chosen.c_str(), X_OK) == 0 ? Words{fs::absolute(chosen)} : words};
    }
    for (const std::string& name : names_of_clang()) {
        const std::optional<fs::path> clang = find_program(name, search_path);
        if (const std::optional<fs::path> resources = clang ? resource_folder_of(*clang) : std::nullopt) {
            const bool has_tools =
                fs::exists(*resources / "lib") && fs::exists(clang->parent_path() / "llvm-cov");
            return {.compiler = {name},
                    .spare = has_tools || !find_program("g++", search_path) ? Words{} : Words{"g++"}};
        }
    }
    return {{usual_compiler(search_path)}};
}

std::optional<std::string> any_clang(const std::string& search_path) {
    for (const std::string& name : names_of_clang()) {
        if (find_program(name, search_path)) {
            return name;
        }
    }
    return std::nullopt;
}

std::optional<fs::path> find_program(const std::string& name, const std::string& search_path) {
    for (const std::string& folder : mentions(name, "/") ? Words{"."} : split(search_path, ':')) {
        if (const fs::path file = fs::path(folder) / name; access(file.c_str(), X_OK) == 0) {
            return fs::canonical(file);
        }
    }
    return std::nullopt;
}

std::vector<fs::path> folders_of(const Toolchain& toolchain, Processes& processes) {
    std::vector<fs::path> folders = toolchain.include_folders;
    folders.insert(folders.end(), toolchain.library_folders.begin(), toolchain.library_folders.end());
    const fs::path programs =
        find_program(toolchain.compiler.front(), environment_variable("PATH")).value_or("").parent_path();
    if (programs != "/usr/bin" && programs.filename() == "bin") {
        for (const char* name : {"bin", "include", "lib", "lib64", "libexec"}) {
            folders.push_back(programs.parent_path() / name);
        }
        // The folder that is named after the machine holds a toolchain's own linker and C library.
        const std::string machine(
            trimmed(processes.run({toolchain.compiler + Words{"-dumpmachine"}}).output));
        if (!machine.empty()) {  // Or it would be the whole prefix, which may hold our solutions.
            folders.push_back(programs.parent_path() / machine);
        }
    }
    return folders;
}

std::string gcov_for(const Words& compiler) {
    for (const std::string& word : compiler) {
        std::string name = fs::path(word).filename();
        if (const std::size_t pluses = name.rfind("++");
            !word.starts_with('-') && pluses != std::string::npos && pluses > 0) {
            return fs::path(word).replace_filename(name.replace(pluses - 1, 3, "gcov"));
        }
    }
    return "gcov";
}

}  // namespace life::kata
