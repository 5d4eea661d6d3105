#include "kata/compiling/system_compiler.hpp"

#include <fmt/ranges.h>

#include "life/error.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> operator+(std::vector<std::string> words, const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

std::vector<std::string> flags_for(Flavour flavour) {
    if (flavour == Flavour::sanitized) {
        return {"-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"};
    }
    if (flavour == Flavour::covered) {
        return {"-g1", "--coverage"};
    }
    return {flavour == Flavour::optimised ? "-O2" : "-g1"};
}

std::string stamp_of(const fs::path& file) {
    std::error_code ignored;
    return formatted(
        " {} {}", fs::file_size(file, ignored),
        static_cast<std::int64_t>(fs::last_write_time(file, ignored).time_since_epoch().count()));
}

std::vector<std::string> framework_words(const std::vector<fs::path>& folders) {
    std::vector<std::string> words;
    for (const fs::path& folder : folders) {
        words.push_back("-L" + folder.string());
        if (fs::exists(folder / "libgtest.so") || fs::exists(folder / "librapidcheck.so")) {
            words.insert(words.end(), {"-Xlinker", "-rpath=" + folder.string()});
        }
        if (fs::exists(folder / "librapidcheck.a") || fs::exists(folder / "librapidcheck.so")) {
            words.emplace_back("-lrapidcheck");
        }
    }
    return words + std::vector<std::string>{"-lgmock", "-lgtest"};
}

std::string complaint_in(const ProcessResult& result) {
    if (result.end == ProcessResult::End::timed_out) {
        return "error: the compiler did not finish within two minutes";
    }
    return result.output.empty() ? "error: the compiler stopped, and gave no reason" : result.output;
}

}  // namespace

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
            const std::string machine(trimmed(
                processes.run({toolchain.compiler + std::vector<std::string>{"-dumpmachine"}}).output));
            if (!machine.empty()) {  // Or it would be the whole prefix, which may hold our solutions.
                folders.push_back(programs.parent_path() / machine);
            }
        }
    }
    return folders;
}

SystemCompiler::SystemCompiler(Toolchain toolchain, const BuildCache& cache, Processes& processes)
    : toolchain_(std::move(toolchain)), cache_(cache), processes_(processes) {
    const ProcessResult answer = processes_.run({toolchain_.compiler + Words{"--version"}});
    if (!answer.succeeded()) {
        throw Error(formatted("the compiler '{}' does not run: install g++ or clang, or set CXX to one",
                              fmt::join(toolchain_.compiler, " ")));
    }
    version_ = answer.output.substr(0, answer.output.find('\n'));
    is_clang_ = version_.find("clang") != std::string::npos;
    // It links three times as fast, but some compilers give it options that it does not know.
    has_gold_ = processes_.run({toolchain_.compiler + Words{"-fuse-ld=gold", "-Wl,--version"}}).succeeded();
    identity_ = version_;
    for (const fs::path& folder : toolchain_.library_folders) {
        identity_ += stamp_of(folder / "libgtest.a") + stamp_of(folder / "libgtest.so");
    }
}

SystemCompiler::SystemCompiler(const SystemCompiler& other, const BuildCache& cache)
    : toolchain_(other.toolchain_),
      cache_(cache),
      processes_(other.processes_),
      version_(other.version_),
      is_clang_(other.is_clang_),
      has_gold_(other.has_gold_),
      identity_(other.identity_) {}

SystemCompiler::Words SystemCompiler::compile_words(Flavour flavour) const {
    Words words = toolchain_.compiler + flags_for(flavour) +
                  Words{"-std=c++20",
                        "-fPIC",
                        "-pipe",
                        "-D_GLIBCXX_ASSERTIONS",
                        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
                        "-Wall",
                        "-Wno-unused",
                        "-Wnon-virtual-dtor",
                        "-Winvalid-pch",
                        is_clang_ ? "-ferror-limit=1" : "-fmax-errors=1",
                        "-Iinclude",
                        "-Isrc"};
    for (const fs::path& folder : toolchain_.include_folders) {
        // Ours must come before any other copy, but the C++ library needs the system's own folder to stay
        // last.
        words.insert(words.end(), {folder == "/usr/include" ? "-idirafter" : "-isystem", folder.string()});
    }
    return words;
}

fs::path SystemCompiler::precompiled(const std::string& includes, Flavour flavour) {
    const Words words = compile_words(flavour) + Words{"-x", "c++-header", "frameworks.hpp"};
    return build(words, {{"frameworks.hpp", includes}}, {},
                 is_clang_ ? "frameworks.hpp.pch" : "frameworks.hpp.gch")
        .file.replace_extension();
}

Built SystemCompiler::compile(const Closure& closure, const std::string& unit, Flavour flavour) {
    const Words words = compile_words(flavour) + Words{"-c", unit};
    const std::string includes = frameworks_in(closure);
    if (includes.empty()) {
        return build(words, closure.files, {}, "unit.o");
    }
    const fs::path header = precompiled(includes, flavour == Flavour::covered ? Flavour::plain : flavour);
    return build(words + Words{"-include", header.string()}, closure.files, {header.parent_path()}, "unit.o");
}

SystemCompiler::Words SystemCompiler::gcov() {
    if (is_clang_) {
        return {std::string(trimmed(
                    processes_.run({toolchain_.compiler + Words{"-print-prog-name=llvm-cov"}}).output)),
                "gcov"};
    }
    std::string name = toolchain_.compiler.back();  // g++-11 has a gcov-11.
    const std::size_t pluses = name.rfind("++");
    return {pluses == std::string::npos || pluses == 0 ? "gcov" : name.replace(pluses - 1, 3, "gcov")};
}

Built SystemCompiler::link(const std::vector<Built>& inputs, Target target, Flavour flavour) {
    Words words = toolchain_.compiler + flags_for(flavour) + Words{"-pthread"};
    std::string warnings;
    std::vector<fs::path> files;
    for (const Built& input : inputs) {
        files.push_back(input.file);
        words.push_back(input.file.string());
        warnings += input.warnings;
    }
    if (has_gold_ && flavour != Flavour::sanitized) {
        words.emplace_back("-fuse-ld=gold");
    }
    if (target == Target::shared_library) {
        words.insert(words.end(), {"-shared", "-Wl,-soname," + swappable_library, "-Wl,-z,defs"});
    } else if (target != Target::program) {
        // The "." is the folder that the program runs in, where the runner puts the library to try.
        words = words + Words{"-Wl,-rpath,."} + framework_words(toolchain_.library_folders);
    }
    return {build(words, {}, files, target == Target::shared_library ? swappable_library : "program").file,
            warnings};
}

/// Runs the command among copies of its inputs, so that it sees no other file and no later save.
Built SystemCompiler::build(const Words& words, const Sources& sources,
                            const std::vector<fs::path>& earlier_builds, const std::string& output) {
    const std::string key =
        fingerprint(overlaid(sources, {{"", formatted("{}\n{}", identity_, fmt::join(words, "\n"))}}));
    const fs::path folder = cache_.get(key, [&](const fs::path& into) {
        if (const std::scoped_lock lock(failures_mutex_); failures_.contains(key)) {
            throw BuildFailure(failures_.at(key));
        }
        for (const auto& [path, text] : sources) {
            write_scratch_file(into / path, text);
        }
        const ProcessResult result = processes_.run({.words = words + Words{"-o", output},
                                                     .folder = into,
                                                     .inputs = earlier_builds,
                                                     .outputs = {into}});
        for (const char* copies : {"include", "src", "test"}) {
            fs::remove_all(into / copies);  // They may be a solution's, which students' code must not find.
        }
        if (!result.succeeded()) {
            const std::scoped_lock lock(failures_mutex_);
            throw BuildFailure(failures_[key] = complaint_in(result));
        }
        write_scratch_file(into / "warnings", result.output);
    });
    return {folder / output, read_file(folder / "warnings")};
}

}  // namespace life::kata
