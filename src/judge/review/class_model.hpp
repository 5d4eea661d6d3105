#pragma once

#include "judge/review/test_outline.hpp"

// What a review knows of a student's code.

namespace life::kata {

/// The names in a type or an expression.
using Names = std::set<std::string>;

struct FieldModel {
    std::string name;
    SourceLine place;
    Names type;
    /// It is a reference or a plain pointer.
    bool is_borrowed = false;
    bool is_public = false;
    bool is_const = false;
};

struct MethodModel {
    std::string name;
    Names signature;
    bool is_public = false;
    bool is_pure = false;
    /// It is neither const, static, a constructor nor a destructor.
    bool may_change_the_object = false;
    bool is_a_constructor = false;
    bool says_virtual = false;
    /// Or `final`.
    bool says_override = false;
    /// It returns a reference or a pointer that is not const, to something other than the object.
    bool gives_write_access = false;
};

struct ClassModel {
    std::string name;
    SourceLine place;
    std::vector<std::string> bases{};
    std::vector<FieldModel> fields{};
    std::vector<MethodModel> methods{};
    /// The types that its constructors and its fields' initialisers make with new, make_unique or
    /// make_shared.
    Names created{};
    /// It declares one that is virtual, or that only its subclasses can call.
    bool has_a_safe_destructor = false;

    bool is_an_interface() const;
};

struct ParameterModel {
    std::string name;
    /// It is a number, a character or a bool.
    bool is_built_in = false;
};

/// A function that has a body.
struct FunctionModel {
    std::string name;
    SourceLine place;
    /// "" unless it is a method.
    std::string owner{};
    Names signature{};
    /// Those that hold code.
    std::size_t lines = 0;
    /// Only its own file can call it.
    bool is_internal = false;
    bool reads_text = false;
    bool writes_text = false;
    bool has_nested_loops = false;
    /// It names the standard streams, a file or the real clock.
    bool touches_the_outside = false;
    /// The types of the objects that it constructs.
    Names constructed{};
    /// The functions of no class that it calls.
    Names called{};
    std::vector<ParameterModel> parameters{};
    bool uses_this = false;
    /// The fields and methods that it names, by their class.
    std::map<std::string, Names> members_used{};
    /// The constants that it compares something with, by their enum.
    std::map<std::string, Names> branches_on{};
};

struct DesignModel {
    std::map<std::string, ClassModel> classes;
    /// The lesson's library may declare some, which are not the student's to change.
    std::map<std::string, ClassModel> library_classes;
    std::map<SourceLine, FunctionModel> functions;
    std::map<SourceLine, std::string> mutable_globals;
    TestOutline tests;

    /// The student's or the library's, or null.
    const ClassModel* find_class(const std::string& name) const;
    /// Its bases, their bases, and so on.
    Names ancestors_of(const ClassModel& type) const;
};

}  // namespace life::kata
