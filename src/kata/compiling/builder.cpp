#include "kata/compiling/builder.hpp"

#include <algorithm>

#include "embedded/harness_text.hpp"
#include "system/parallel.hpp"

namespace life::kata {
namespace {

const std::string harness_unit = "test/kata_harness.cpp";

/// The harness shares the tests' precompiled header, since a second would cost seconds.
Sources with_harness(const Sources& tree, const std::string& test) {
    const bool has_mocks = !test.empty() && closure_of(tree, test).outside.contains("gmock/gmock.h");
    return overlaid(tree, {{harness_unit, (has_mocks ? "#include <gmock/gmock.h>\n" : "") +
                                              std::string(embedded::harness_text)}});
}

}  // namespace

Built Builder::object(const Sources& tree, const std::string& unit, Flavour flavour) {
    return compiler_.compile(
        closure_of(tree, unit), unit,
        unit == harness_unit || (unit.starts_with("test/") && flavour != Flavour::covered) ? Flavour::plain
                                                                                           : flavour);
}

std::vector<Built> Builder::objects(const Sources& tree, const std::vector<std::string>& units,
                                    Flavour flavour) {
    std::vector<Built> built(units.size());
    std::vector<Job> jobs;
    for (std::size_t index = 0; index < units.size(); ++index) {
        jobs.emplace_back([&, index] { built[index] = object(tree, units[index], flavour); });
    }
    run_in_parallel(jobs);
    return built;
}

Built Builder::tests(const Sources& tree, const std::vector<std::string>& units, Flavour flavour) {
    std::vector<std::string> all = with_needed_units(tree, units);
    all.push_back(harness_unit);
    return compiler_.link(objects(with_harness(tree, units.empty() ? "" : units.front()), all, flavour),
                          Compiler::Target::test_program, flavour);
}

Built Builder::tests_around(const Sources& tree, const std::string& test,
                            const std::vector<std::string>& swappable) {
    std::vector<std::string> units = with_needed_units(tree, {test});
    std::erase_if(units, [&](const std::string& unit) { return std::ranges::count(swappable, unit) > 0; });
    units.push_back(harness_unit);
    std::vector<Built> inputs = objects(with_harness(tree, test), units, Flavour::plain);
    inputs.push_back(library(tree, swappable));
    return compiler_.link(inputs, Compiler::Target::test_program, Flavour::plain);
}

Built Builder::library(const Sources& tree, const std::vector<std::string>& units) {
    return compiler_.link(objects(tree, with_needed_units(tree, units), Flavour::plain),
                          Compiler::Target::shared_library, Flavour::plain);
}

Built Builder::program(const Sources& tree, std::vector<std::string> units, const std::string& main) {
    units.emplace_back("program.cpp");
    const Sources whole = overlaid(tree, {{units.back(), main}});
    return program(whole, units, Flavour::optimised);
}

Built Builder::program(const Sources& tree, const std::vector<std::string>& units, Flavour flavour) {
    return compiler_.link(objects(tree, with_needed_units(tree, units), flavour), Compiler::Target::program,
                          flavour);
}

}  // namespace life::kata
