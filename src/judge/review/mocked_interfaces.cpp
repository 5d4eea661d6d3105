#include "judge/review/mocked_interfaces.hpp"

#include <algorithm>

#include "text/formatted.hpp"

namespace life::kata {
namespace {

bool is_implemented(const std::string& name, const DesignModel& design) {
    return std::ranges::any_of(design.classes, [&](const auto& entry) {
        return !entry.second.is_an_interface() && design.ancestors_of(entry.second).contains(name);
    });
}

bool is_passed_in(const std::string& name, const DesignModel& design) {
    const auto takes_one = [&](const auto& entry) {
        return entry.second.owner != name && entry.second.signature.contains(name);
    };
    const auto holds_one = [&](const auto& entry) {
        return std::ranges::any_of(entry.second.fields, [&](const FieldModel& field) {
            return field.is_public && field.type.contains(name);
        });
    };
    return std::ranges::any_of(design.functions, takes_one) || std::ranges::any_of(design.classes, holds_one);
}

/// "" if it counts.
std::string shortfall_of(const ClassModel& type, const DesignModel& design) {
    if (!is_implemented(type.name, design)) {
        return formatted("No class in include/ or src/ implements {}. The program needs a real one.",
                         type.name);
    }
    if (!is_passed_in(type.name, design)) {
        return formatted(
            "No constructor or function takes {} as a parameter, so a test cannot pass in a mock.",
            type.name);
    }
    const auto is_its_mock = [&](const TestDouble& each) { return each.is_a_mock && each.base == type.name; };
    if (std::ranges::none_of(design.tests.doubles, is_its_mock)) {
        return formatted(
            "The tests have no mock of {0}. Write a class in test/ that derives from {0}, with a "
            "MOCK_METHOD for each method.",
            type.name);
    }
    const auto is_set_up = [&](const MethodModel& method) {
        return design.tests.mocked_calls.contains(method.name);
    };
    return std::ranges::any_of(type.methods, is_set_up)
               ? ""
               : formatted("No test uses EXPECT_CALL or ON_CALL on a method of {}.", type.name);
}

}  // namespace

MockedInterfaces mocked_interfaces_in(const DesignModel& design) {
    MockedInterfaces found;
    for (const auto& [name, type] : design.classes) {
        if (type.is_an_interface()) {
            const std::string shortfall = shortfall_of(type, design);
            (shortfall.empty() ? found.counted : found.shortfalls)
                .push_back(shortfall.empty() ? name : shortfall);
        }
    }
    return found;
}

}  // namespace life::kata
