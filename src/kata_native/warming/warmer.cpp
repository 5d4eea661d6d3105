#include "kata_native/warming/warmer.hpp"

#include <algorithm>

#include "judge/judging/programs.hpp"
#include "judge/sources/includes.hpp"
#include "judge/warming/warm_text.hpp"
#include "kata_native/building/unit_compiler.hpp"
#include "kata_native/warming/warmed_headers.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// So much new code takes about a tenth of a second to compile.
constexpr std::uintmax_t tolerated_growth = 100'000;

/// Builds a unit's warmed header in layers, each on the one before, so that an edit spoils only the upper
/// ones:
///
/// 1. The test frameworks.
/// 2. The headers that the student does not edit. It is warmed by the solution's tests, if there are any, and
///    by the unit, together with copies of the student's own headers.
/// 3. The student's own headers, warmed by the unit again.
class UnitWarmer {
public:
    UnitWarmer(Compiler& compiler, const BuildRequest& request, const std::string& unit,
               const Sources& editable)
        : compiler_(compiler),
          mode_(request.mode),
          files_(included_sources(request.sources, unit).files),
          preamble_(files_, unit),
          list_(compiler, unit) {
        std::set<std::string> paths;
        for (const auto& [path, text] : editable) {
            paths.insert(path);
        }
        stable_headers_ = preamble_.movable_headers(paths);
    }

    Precompiled frameworks() { return precompiled_frameworks(compiler_, preamble_, mode_, Effort::build); }

    /// `reference` may have a solution's version of the unit.
    void warm(const Sources& reference) {
        const std::vector<WarmedHeader> usable = list_.usable_for(preamble_, mode_);
        Precompiled best = usable.empty() ? frameworks() : usable.front().precompiled;
        const Artifact object = compile_with(best);
        if (!object.exists() || preamble_.outside().empty()) {
            return;
        }
        if (usable.empty() || file_size(object.file) > usable.front().object_bytes + tolerated_growth) {
            best = layer_on(with_the_solution(frameworks(), reference), stable_headers_, preamble_);
        }
        const Sources all_headers = preamble_.movable_headers();
        if (mode_ == BuildMode::plain && preamble_.unit().starts_with("test/") &&
            all_headers != stable_headers_ && std::ranges::includes(stable_headers_, best.headers)) {
            layer_on(best, all_headers, preamble_);
        }
    }

private:
    Precompiled with_the_solution(const Precompiled& base, const Sources& reference) {
        const std::string& unit = preamble_.unit();
        if (!unit.starts_with("test/") || !reference.contains(unit) ||
            reference.at(unit) == files_.at(unit)) {
            return base;
        }
        const Sources solution = included_sources(reference, unit).files;
        return layer_on(base, stable_headers_, Preamble(solution, unit));
    }

    /// Gives back the base if the layer would not be safe, or does not compile.
    Precompiled layer_on(const Precompiled& base, const Sources& headers, const Preamble& model) {
        if (customises_templates(files_, headers)) {
            return base;
        }
        const Artifact built =
            compiler_.precompile(warm_text(preamble_.outside(), headers, model, base.folders.size()), headers,
                                 BuildMode::plain, base, Effort::build);
        if (!built.exists()) {
            return base;
        }
        Precompiled layer{built.file, base.folders, base.objects, preamble_.outside(), headers};
        layer.folders.push_back(built.file.parent_path());
        layer.objects.push_back(built.companions.at(0));
        const Artifact object = compile_with(layer);
        // If any of the copy is in the object, then some of it would be run.
        if (!object.exists() || mentions(read_file(object.file), warm_namespace) ||
            !check_order_of_includes(compiler_, preamble_, layer)) {
            return base;
        }
        list_.add({layer, file_size(object.file)});
        return layer;
    }

    Artifact compile_with(const Precompiled& header) {
        return compiler_.compile(files_, preamble_.unit(), mode_, header);
    }

    Compiler& compiler_;
    BuildMode mode_;
    Sources files_;
    Preamble preamble_;
    WarmedHeaders list_;
    Sources stable_headers_;
};

}  // namespace

void warm_lesson(Compiler& compiler, const Lesson& lesson, const Sources& files) {
    const auto warm = [&](const BuildRequest& request, const std::string& folder) {
        Compiler& chosen = compiler.for_mode(request.mode);
        for (const std::string& unit : request.units) {
            if (!unit.starts_with(folder)) {
                continue;
            }
            UnitWarmer warmer(chosen, request, unit, files);
            warmer.frameworks();
            if (chosen.facts().is_clang() && files.contains(unit)) {
                warmer.warm(lesson.reference());
            }
        }
    };
    warm(own_tests_of(lesson, files), "test/");
    if (!lesson.is_open) {
        warm(tests_on_solution(lesson, files), "test/");
        warm(own_tests_of(lesson, files), "src/");
        warm(acceptance_tests_on(lesson, files), "test/");
    }
}

}  // namespace life::kata
