#include "kata_native/building/toolchain.hpp"

#include "text/strings.hpp"

namespace life::kata {

namespace fs = std::filesystem;

std::vector<fs::path> folders_of(const Toolchain& toolchain, Processes& processes) {
    std::vector<fs::path> folders = toolchain.include_folders;
    folders.insert(folders.end(), toolchain.library_folders.begin(), toolchain.library_folders.end());
    const ProcessResult found =
        processes.run({{"sh", "-c", "command -v \"$0\"", toolchain.compiler.front()}});
    if (found.succeeded()) {
        const fs::path programs = fs::weakly_canonical(trimmed(found.output)).parent_path();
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
