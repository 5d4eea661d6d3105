#include "kata_native/building/compiler.hpp"

#include <fmt/ranges.h>

#include "kata_native/building/linking.hpp"
#include "life/error.hpp"
#include "system/environment.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

namespace fs = std::filesystem;

const std::string precompiled_source = "precompiled.hpp";

/// A program that has a precompiled header's objects is linked without the sections that nothing uses. With
/// this a unit's code is always kept, so a function that it calls and nobody defines is an error as usual.
const Sources keeps_code{{"keep_code.hpp", "[[gnu::constructor]] static void kata_keep_code() {}\n"}};

/// The last three make clang take the view of g++, where the standard leaves them a choice.
const Words clang_options{"-ferror-limit=1",
                          "-Xclang",
                          "-fno-pch-timestamp",
                          "-fno-strict-return",
                          "-Wno-error=c++11-narrowing",
                          "-Werror=reorder-init-list"};

Words flags_for(BuildMode mode) {
    switch (mode) {
        case BuildMode::diagnosis:  // The check of vptr would hide what is wrong with a destroyed object.
            return {"-g1", "-fsanitize=address,undefined", "-fno-sanitize=vptr", "-fno-sanitize-recover=all"};
        case BuildMode::coverage:  // With a fixed seed, an object that is built again still fits its program.
            return {"--coverage", "-frandom-seed=1"};
        case BuildMode::optimised:
            return {"-O2"};
        default:
            return {};
    }
}

/// The precompiled header has already taken them in, from other copies.
Sources with_its_headers_emptied(Sources files, const Precompiled& header) {
    for (const auto& [path, text] : header.headers) {
        files[path].clear();
    }
    return files;
}

}  // namespace

Compiler::Compiler(Toolchain toolchain, const BuildCache& cache, Processes& processes)
    : toolchain_(std::move(toolchain)),
      cache_(cache),
      processes_(processes),
      facts_(facts_about(toolchain_, cache, processes)) {
    if (!toolchain_.spare.empty()) {
        spare_ = std::make_unique<Compiler>(
            Toolchain{toolchain_.spare, toolchain_.include_folders, toolchain_.library_folders}, cache,
            processes);
    }
}

Compiler::Compiler(const Compiler& other, const BuildCache& cache)
    : toolchain_(other.toolchain_),
      cache_(cache),
      processes_(other.processes_),
      facts_(other.facts_),
      spare_(other.spare_ ? std::make_unique<Compiler>(*other.spare_, cache) : nullptr) {}

Compiler& Compiler::for_mode(BuildMode mode) {
    return spare_ && (mode == BuildMode::coverage || mode == BuildMode::diagnosis) ? *spare_ : *this;
}

std::unique_ptr<Compiler> Compiler::as_clang() const {
    if (facts_.is_clang()) {
        return std::make_unique<Compiler>(*this, cache_);
    }
    const std::optional<std::string> clang = any_clang(environment_variable("PATH"));
    if (!clang) {
        throw Error("a design is read with clang, which is not installed: install clang");
    }
    return std::make_unique<Compiler>(Toolchain{{*clang}, toolchain_.include_folders}, cache_, processes_);
}

std::string Compiler::identity() const {
    return formatted("{}\n{}", facts_.identity, fmt::join(compile_words(BuildMode::plain, {}), "\n"));
}

Words Compiler::compile_words(BuildMode mode, const Precompiled& header) const {
    Words words = toolchain_.compiler + flags_for(mode) +
                  (mode == BuildMode::optimised ? Words{} : facts_.fills_variables) +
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
                  (facts_.is_clang() ? clang_options : Words{"-fmax-errors=1"});
    for (const fs::path& folder : toolchain_.include_folders) {
        // Ours must come before any other copy, but the C++ library needs the system's own folder to stay
        // last.
        words.insert(words.end(), {folder == "/usr/include" ? "-idirafter" : "-isystem", folder.string()});
    }
    if (!header.exists()) {
        return words;
    }
    return words + (facts_.is_clang() ? Words{"-include-pch", header.file}
                                      : Words{"-include", fs::path(header.file).replace_extension()});
}

Artifact Compiler::compile(const Sources& files, const std::string& unit, BuildMode mode,
                           const Precompiled& header, Effort effort) {
    Words extras = facts_.is_clang() ? Words{"-include", keeps_code.begin()->first} : Words{};
    if (mode == BuildMode::every_error) {
        extras = {"-fsyntax-only", "-w", facts_.is_clang() ? "-ferror-limit=0" : "-fmax-errors=0"};
    }
    Artifact object =
        steps_.build({compile_words(mode, header) + extras + Words{"-c", "-x", "c++", unit}, "unit.o",
                      overlaid(with_its_headers_emptied(files, header), keeps_code), header.folders},
                     effort);
    object.companions = header.objects;
    for (const fs::path& folder : header.folders) {
        object.messages = replaced(object.messages, (folder / "").string(), "");
    }
    return object;
}

Artifact Compiler::check_syntax(const Sources& files, const std::string& unit) {
    return steps_.build(
        {compile_words(BuildMode::plain, {}) + Words{"-fsyntax-only", "-x", "c++", unit}, "nothing", files});
}

Artifact Compiler::syntax_tree(const Sources& files, const std::string& unit, const Precompiled& header) {
    return steps_.build(
        {.words = compile_words(BuildMode::every_error, header) +
                  Words{"-fsyntax-only", "-w", "-Xclang", "-ast-dump=json", "-x", "c++", unit},
         .output = "nothing",
         .sources = files,
         .earlier_builds = header.folders,
         .output_bytes = std::size_t{256} << 20});
}

Artifact Compiler::precompile(const std::string& text, const Sources& headers, BuildMode mode,
                              const Precompiled& base, Effort effort) {
    const bool has_object = facts_.is_clang() && mode == BuildMode::plain;
    const Words options = has_object ? Words{"-w", "-ffunction-sections", "-fdata-sections",
                                             "-fpch-instantiate-templates", "-fpch-codegen"}
                                     : Words{};
    Artifact header = steps_.build(
        {compile_words(mode, base) + options + Words{"-x", "c++-header", precompiled_source},
         precompiled_source + (facts_.is_clang() ? ".pch" : ".gch"),
         overlaid(with_its_headers_emptied(headers, base), {{precompiled_source, text}}), base.folders, true},
        effort);
    if (!header.exists() || !has_object) {
        return header;
    }
    std::vector<fs::path> folders = base.folders;
    folders.push_back(header.file.parent_path());
    const Artifact object = steps_.build(
        {compile_words(mode, {}) + options + Words{"-c", header.file}, "header.o", {}, folders}, effort);
    header.companions = {object.file};
    return object.exists() ? header : object;
}

Words Compiler::gcov() {
    if (spare_) {
        return spare_->gcov();
    }
    if (!facts_.is_clang()) {
        return {gcov_for(toolchain_.compiler)};
    }
    return {std::string(
                trimmed(processes_.run({toolchain_.compiler + Words{"-print-prog-name=llvm-cov"}}).output)),
            "gcov"};
}

Artifact Compiler::link(const std::vector<Artifact>& objects, Product product, BuildMode mode) {
    CompilerFacts facts = facts_;
    if (mode == BuildMode::diagnosis) {  // The sanitizers' libraries do not suit every linker.
        facts.quick_linker.clear();
    }
    return link_program(
        objects, toolchain_.compiler + flags_for(mode),
        product == Product::program ? Words{} : framework_libraries(toolchain_.library_folders), facts,
        steps_);
}

}  // namespace life::kata
