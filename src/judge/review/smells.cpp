#include "judge/review/smells.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "text/formatted.hpp"

namespace life::kata {
namespace {

using Sightings = std::vector<Sighting>;

constexpr std::size_t longest_function = 25;

std::vector<const FunctionModel*> methods_of(const std::string& owner, const DesignModel& design) {
    std::vector<const FunctionModel*> methods;
    for (const auto& [place, function] : design.functions) {
        if (function.owner == owner) {
            methods.push_back(&function);
        }
    }
    return methods;
}

Sightings tests_without_assertions(const DesignModel& design) {
    Sightings found;
    for (const auto& [name, place] : design.tests.without_assertions) {
        found.push_back({place, name + " checks nothing, so it passes whatever the code does."});
    }
    return found;
}

Sightings mutable_globals(const DesignModel& design) {
    Sightings found;
    for (const auto& [place, name] : design.mutable_globals) {
        found.push_back({place, name + " lives as long as the program and can change, so one call or one "
                                       "test can affect the next."});
    }
    return found;
}

/// Reading text, writing text, and computing, which is told by loops within loops that do neither.
Sightings classes_with_several_jobs(const DesignModel& design) {
    Sightings found;
    for (const auto& [name, type] : design.classes) {
        std::map<std::string, std::string> jobs;
        for (const FunctionModel* method : methods_of(name, design)) {
            if (method->reads_text) {
                jobs.emplace("reads input", method->name);
            } else if (method->writes_text) {
                jobs.emplace("writes output", method->name);
            } else if (method->has_nested_loops && method->name != name) {
                jobs.emplace("computes", method->name);
            }
        }
        std::vector<std::string> list;
        std::ranges::transform(jobs, std::back_inserter(list),
                               [](const auto& job) { return job.first + " in " + job.second; });
        if (jobs.size() > 1 && jobs.contains("computes")) {
            found.push_back({type.place, formatted("{} {}. Each of those is a separate reason to change it.",
                                                   name, fmt::join(list, ", and "))});
        }
    }
    return found;
}

/// Through its fields, and through the parameters and results of its methods.
Names classes_known_to(const ClassModel& type, const DesignModel& design) {
    Names known;
    for (const FieldModel& field : type.fields) {
        known.insert(field.type.begin(), field.type.end());
    }
    for (const MethodModel& method : type.methods) {
        known.insert(method.signature.begin(), method.signature.end());
    }
    std::erase_if(
        known, [&](const std::string& name) { return name == type.name || !design.classes.contains(name); });
    return known;
}

/// Extends the path until it comes back to its first class, and returns whether it can.
bool closes_a_cycle(std::vector<std::string>& path, Names& visited, const DesignModel& design) {
    for (const std::string& next : classes_known_to(design.classes.at(path.back()), design)) {
        path.push_back(next);
        if (next == path.front() || (visited.insert(next).second && closes_a_cycle(path, visited, design))) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

Sightings dependency_cycles(const DesignModel& design) {
    Sightings found;
    for (const auto& [name, type] : design.classes) {
        std::vector<std::string> path{name};
        Names visited;
        if (closes_a_cycle(path, visited, design)) {
            found.push_back(
                {type.place, formatted("{}. None of them can be understood or tested without the rest.",
                                       fmt::join(path, " needs "))});
        }
    }
    return found;
}

/// One that a test would want to replace: it stands behind an interface, or it touches the outside world.
bool is_a_collaborator(const std::string& name, const DesignModel& design) {
    const ClassModel* type = design.find_class(name);
    const auto is_an_interface = [&](const std::string& base) {
        return design.find_class(base) != nullptr && design.find_class(base)->is_an_interface();
    };
    return type != nullptr && !type->is_an_interface() &&
           (std::ranges::any_of(type->bases, is_an_interface) ||
            std::ranges::any_of(methods_of(name, design), &FunctionModel::touches_the_outside));
}

Sightings collaborators_made_inside(const DesignModel& design) {
    Sightings found;
    for (const auto& [name, type] : design.classes) {
        Names made = type.created;
        for (const FieldModel& field : type.fields) {
            made.insert(field.is_borrowed || field.is_public ? field.type.end() : field.type.begin(),
                        field.type.end());
        }
        for (const MethodModel& method : type.methods) {
            std::erase_if(made, [&](const std::string& other) {
                return method.is_a_constructor && method.signature.contains(other);
            });
        }
        for (const std::string& other : made) {
            if (other != name && is_a_collaborator(other, design)) {
                found.push_back(
                    {type.place,
                     formatted("{} makes its own {}, so a test cannot give it another.", name, other)});
            }
        }
    }
    return found;
}

Sightings mocked_values(const DesignModel& design) {
    Sightings found;
    for (const TestDouble& each : design.tests.doubles) {
        const ClassModel* base = design.find_class(each.base);
        const auto is_data = [&](const FieldModel& field) { return !field.is_borrowed; };
        if (each.is_a_mock && base != nullptr && std::ranges::any_of(base->fields, is_data) &&
            std::ranges::none_of(base->methods, &MethodModel::is_pure) &&
            std::ranges::none_of(methods_of(each.base, design), &FunctionModel::touches_the_outside)) {
            found.push_back(
                {each.place, formatted("{} stands in for {}, which only holds data and computes with it.",
                                       each.name, each.base)});
        }
    }
    return found;
}

Sightings long_functions(const DesignModel& design) {
    std::multimap<std::size_t, Sighting, std::greater<>> longest_first;
    for (const auto& [place, function] : design.functions) {
        if (function.lines > longest_function) {
            longest_first.emplace(function.lines, Sighting{place, formatted("{} has {} lines of code.",
                                                                            function.name, function.lines)});
        }
    }
    Sightings found;
    std::ranges::transform(longest_first, std::back_inserter(found),
                           [](const auto& each) { return each.second; });
    return found;
}

/// A struct that only holds values is fine. A class that also guards or changes its state is not.
Sightings public_data(const DesignModel& design) {
    Sightings found;
    for (const auto& [name, type] : design.classes) {
        const bool has_state = !std::ranges::all_of(type.fields, &FieldModel::is_public) ||
                               std::ranges::any_of(type.methods, &MethodModel::may_change_the_object);
        for (const FieldModel& field : type.fields) {
            if (has_state && field.is_public && !field.is_const) {
                found.push_back(
                    {field.place, formatted("Any code can change {}::{}, so {} cannot keep it valid.", name,
                                            field.name, name)});
            }
        }
    }
    return found;
}

const std::vector<Smell> smells{
    {"no-assertion", "Assertion-Free Test",
     "Introduce Assertion: compare the result with the right value, with an EXPECT_.", "first-test",
     tests_without_assertions},
    {"mutable-global", "Global Data",
     "Parameterise Constructor: make it a member or a parameter, or else make it const.", "seams",
     mutable_globals},
    {"several-jobs", "Large Class", "Extract Class: give each job a class or a function of its own.",
     "legacy-life", classes_with_several_jobs},
    {"dependency-cycle", "Cyclic Dependency",
     "Extract Interface: let one of them depend on an interface that the other implements.", "seams",
     dependency_cycles},
    {"made-inside", "Hard-Coded Dependency",
     "Parameterise Constructor: take it as an argument, by a reference to an interface.", "seams",
     collaborators_made_inside},
    {"mocked-value", "Mocked Value", "Replace Mock with Real Object: make a real one in the test.",
     "brittle-mocks", mocked_values},
    {"long-function", "Long Function", "Extract Function: give a name to each thing that it does.",
     "from-scratch", long_functions},
    {"public-data", "Public Data",
     "Encapsulate Field: make it private, and offer methods that say what may be done.", "list-store",
     public_data},
};

}  // namespace

std::vector<Remark> remarks_on(const DesignModel& design) {
    std::vector<Remark> remarks;
    for (const Smell& smell : smells) {
        if (const Sightings found = smell.find(design); !found.empty()) {
            remarks.push_back({&smell, found.front(), found.size() - 1});
        }
    }
    return remarks;
}

std::string describe(const Remark& remark) {
    const auto& [smell, sighting, others] = remark;
    return formatted("{}: {}. {}{} The cure is {} The lesson {} has more on this.", to_string(sighting.place),
                     smell->name, sighting.what,
                     others == 0 ? ""
                                 : formatted(" There {} like it.",
                                             others == 1 ? "is one more" : formatted("are {} more", others)),
                     smell->cure, smell->lesson);
}

std::set<std::string> smell_ids() {
    std::set<std::string> ids;
    for (const Smell& smell : smells) {
        ids.insert(smell.id);
    }
    return ids;
}

}  // namespace life::kata
