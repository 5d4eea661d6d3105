#include "kata_native/building/compiler.hpp"

#include <fmt/ranges.h>

#include "kata_native/building/machine_faults.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

const std::string frameworks_header = "frameworks.hpp";

/// Leaves the cache's entry unfinished.
struct CodeIsAtFault : Error {
    using Error::Error;
};

Words flags_for(BuildMode mode) {
    switch (mode) {
        case BuildMode::diagnosis:  // The check of vptr would hide what is wrong with a destroyed object.
            return {"-g1", "-fsanitize=address,undefined", "-fno-sanitize=vptr", "-fno-sanitize-recover=all"};
        case BuildMode::coverage:  // With a fixed seed, an object that is built again still fits its program.
            return {"-g1", "--coverage", "-frandom-seed=1"};
        case BuildMode::optimised:
            return {"-O2"};
        default:
            return {"-g1"};
    }
}

std::string stamp_of(const fs::path& file) {
    std::error_code ignored;
    return formatted(
        " {} {}", fs::file_size(file, ignored),
        static_cast<std::int64_t>(fs::last_write_time(file, ignored).time_since_epoch().count()));
}

Words framework_words(const std::vector<fs::path>& folders) {
    Words words;
    for (const fs::path& folder : folders) {
        words.push_back("-L" + folder.string());
        if (fs::exists(folder / "libgtest.so") || fs::exists(folder / "librapidcheck.so")) {
            words.insert(words.end(), {"-Xlinker", "-rpath=" + folder.string()});
        }
        if (fs::exists(folder / "librapidcheck.a") || fs::exists(folder / "librapidcheck.so")) {
            words.emplace_back("-lrapidcheck");
        }
    }
    return words + Words{"-lgmock", "-lgtest"};
}

/// They may be a solution's, which students' code must not find.
void remove_copies(const Sources& sources, const fs::path& folder) {
    for (const auto& [path, text] : sources) {
        if (path != frameworks_header) {
            fs::remove_all(folder / *fs::path(path).begin());
        }
    }
}

}  // namespace

Compiler::Compiler(Toolchain toolchain, const BuildCache& cache, Processes& processes)
    : toolchain_(std::move(toolchain)), cache_(cache), processes_(processes) {
    const ProcessResult answer = processes_.run({toolchain_.compiler + Words{"--version"}});
    if (!answer.succeeded()) {
        throw Error(formatted("the compiler '{}' does not run: install g++ or clang, or set CXX to one",
                              fmt::join(toolchain_.compiler, " ")));
    }
    version_ = answer.output.substr(0, answer.output.find('\n'));
    is_clang_ = mentions(version_, "clang");
    // It links three times as fast, but some compilers give it options that it does not know.
    has_gold_ = processes_.run({toolchain_.compiler + Words{"-fuse-ld=gold", "-Wl,--version"}}).succeeded();
    identity_ = version_;
    for (const fs::path& folder : toolchain_.library_folders) {
        identity_ += stamp_of(folder / "libgtest.a") + stamp_of(folder / "libgtest.so");
    }
}

Compiler::Compiler(const Compiler& other, const BuildCache& cache)
    : toolchain_(other.toolchain_),
      cache_(cache),
      processes_(other.processes_),
      version_(other.version_),
      is_clang_(other.is_clang_),
      has_gold_(other.has_gold_),
      identity_(other.identity_) {}

Words Compiler::compile_words(BuildMode mode) const {
    Words words =
        toolchain_.compiler + flags_for(mode) +
        Words{"-std=c++20",
              "-fPIC",
              "-pipe",
              "-D_GLIBCXX_ASSERTIONS",
              "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
              "-Wall",
              "-Wno-unused",
              "-Wnon-virtual-dtor",
              "-Winvalid-pch",
              "-Iinclude",
              "-Isrc"} +
        (is_clang_ ? Words{"-ferror-limit=1", "-Xclang", "-fno-pch-timestamp"} : Words{"-fmax-errors=1"});
    for (const fs::path& folder : toolchain_.include_folders) {
        // Ours must come before any other copy, but the C++ library needs the system's own folder to stay
        // last.
        words.insert(words.end(), {folder == "/usr/include" ? "-idirafter" : "-isystem", folder.string()});
    }
    return words;
}

/// Precompiling any more than the file includes would hide a missing include.
fs::path Compiler::precompiled(const std::string& includes, BuildMode mode) {
    Artifact header =
        build(compile_words(mode) + Words{"-x", "c++-header", frameworks_header},
              {{frameworks_header, includes}}, {}, frameworks_header + (is_clang_ ? ".pch" : ".gch"));
    if (!header.exists()) {
        throw_for_framework_failure(header.messages);
    }
    return header.file.replace_extension();
}

Artifact Compiler::compile(const IncludedSources& included, const std::string& unit, BuildMode mode) {
    const Words words = compile_words(mode) + Words{"-c", "-x", "c++", unit};
    const std::string includes = frameworks_in(included);
    if (includes.empty()) {
        return build(words, included.files, {}, "unit.o");
    }
    const fs::path header = precompiled(includes, mode == BuildMode::coverage ? BuildMode::plain : mode);
    return build(words + Words{"-include", header.string()}, included.files, {header.parent_path()},
                 "unit.o");
}

Words Compiler::gcov() {
    if (!is_clang_) {
        return {gcov_for(toolchain_.compiler)};
    }
    return {std::string(
                trimmed(processes_.run({toolchain_.compiler + Words{"-print-prog-name=llvm-cov"}}).output)),
            "gcov"};
}

Artifact Compiler::link(const std::vector<fs::path>& inputs, Target target, BuildMode mode) {
    Words words =
        toolchain_.compiler + flags_for(mode) + Words{"-pthread"} + Words(inputs.begin(), inputs.end());
    if (has_gold_ && mode != BuildMode::diagnosis) {
        words.emplace_back("-fuse-ld=gold");
    }
    if (target == Target::shared_library) {
        return build(words + Words{"-shared", "-Wl,-soname," + swappable_library}, {}, inputs,
                     swappable_library);
    }
    if (inputs.back().filename() == swappable_library) {
        // The "." is the folder that the program runs in, where the library to try is put.
        words = words + Words{"-Wl,-rpath,.", "-rdynamic"};
    }
    return build(target == Target::program ? words : words + framework_words(toolchain_.library_folders), {},
                 inputs, "program");
}

/// Runs the command among copies of its inputs, so that it sees no other file and no later save.
Artifact Compiler::build(const Words& words, const Sources& sources,
                         const std::vector<fs::path>& earlier_builds, const std::string& output) {
    const std::string key =
        fingerprint(overlaid(sources, {{"", formatted("{}\n{}", identity_, fmt::join(words, "\n"))}}));
    const auto make = [&](const fs::path& into) {
        if (const std::scoped_lock lock(failures_mutex_); failures_.contains(key)) {
            throw CodeIsAtFault(failures_.at(key));
        }
        for (const auto& [path, text] : sources) {
            write_scratch_file(into / path, text);
        }
        const ProcessResult result = processes_.run({.words = words + Words{"-o", output},
                                                     .folder = into,
                                                     .inputs = earlier_builds,
                                                     .outputs = {into}});
        remove_copies(sources, into);
        if (!result.succeeded()) {
            throw_if_machine_is_at_fault(result, sources);
            const std::scoped_lock lock(failures_mutex_);
            throw CodeIsAtFault(failures_[key] = result.end == ProcessResult::End::timed_out
                                                     ? "error: the compiler did not finish within two minutes"
                                                     : result.output);
        }
        write_scratch_file(into / "warnings", result.output);
    };
    try {
        const fs::path folder = cache_.get(key, make);
        return {folder / output, read_file(folder / "warnings")};
    } catch (const CodeIsAtFault& failure) {
        return {{}, failure.what()};
    }
}

}  // namespace life::kata
