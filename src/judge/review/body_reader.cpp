#include "judge/review/body_reader.hpp"

#include <algorithm>

#include "judge/sources/source_text.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// What a node of a function's body is inside.
struct Surroundings {
    int loops = 0;
    /// The label of a case, or one side of == or !=.
    bool is_compared = false;
};

/// "Board", for "const life::Board *".
std::string class_named_in(const std::string& type) {
    std::vector<std::string> tokens = tokens_of(type.substr(0, type.find('<')));
    std::erase_if(tokens, [](const std::string& token) { return token == "const" || !is_identifier(token); });
    return tokens.empty() ? "" : tokens.back();
}

bool is_built_in(const std::string& type) {
    const Names words{"bool", "char", "const", "double", "float",
                      "int",  "long", "short", "signed", "unsigned"};
    return std::ranges::includes(words, names_in(type));
}

void note_input_and_output(const Json& node, const std::string& kind, FunctionModel& function) {
    const std::string name = part_of(node, "referencedDecl").value("name", "");
    const std::string type = type_text(node);
    const bool is_a_call = kind == "CXXOperatorCallExpr" || kind == "CallExpr";
    function.reads_text = function.reads_text || (is_a_call && mentions(type, "istream"));
    function.writes_text = function.writes_text || (is_a_call && mentions(type, "ostream")) ||
                           name == "printf" || name == "puts";
    function.touches_the_outside = function.touches_the_outside || mentions(type, "fstream") ||
                                   Names{"cin", "cout", "printf", "puts", "sleep_for", "now"}.contains(name);
}

void note_what_is_used(const Json& node, const std::string& kind, Surroundings around,
                       FunctionModel& function) {
    const Json& target = part_of(node, "referencedDecl");
    const std::string name = target.value("name", "");
    const std::string type = type_text(node);
    if (target.value("kind", "") == "FunctionDecl") {
        function.called.insert(name);
    } else if (target.value("kind", "") == "EnumConstantDecl" && around.is_compared) {
        function.branches_on[class_named_in(type)].insert(name);
    }
    if (kind == "CXXConstructExpr" || kind == "CXXTemporaryObjectExpr" || name == "make_unique") {
        function.constructed.merge(names_in(type.substr(0, type.find('('))));
    } else if (kind == "MemberExpr" && node.contains("inner")) {
        function.members_used[class_named_in(type_text(node["inner"].front()))].insert(
            node.value("name", ""));
    } else if (kind == "CXXThisExpr") {
        function.uses_this = true;
    }
}

void read_statement(const Json& node, Surroundings around, FunctionModel& function) {
    if (node.value("isImplicit", false) && node.value("kind", "") != "VarDecl") {
        return;  // A lambda's class, whose body is given again beside it.
    }
    const std::string kind = node.value("kind", "");
    note_input_and_output(node, kind, function);
    note_what_is_used(node, kind, around, function);
    if (Names{"ForStmt", "CXXForRangeStmt", "WhileStmt", "DoStmt"}.contains(kind)) {
        ++around.loops;
        function.has_nested_loops = function.has_nested_loops || around.loops > 1;
    }
    if (kind != "ImplicitCastExpr" && kind != "ParenExpr") {
        around.is_compared = kind == "ConstantExpr" || Names{"==", "!="}.contains(node.value("opcode", ""));
    }
    for (const Json& inner : part_of(node, "inner")) {
        read_statement(inner, around, function);
    }
}

}  // namespace

void read_body(const Json& node, FunctionModel& function) {
    function.parameters.clear();
    for (const Json& inner : part_of(node, "inner")) {
        if (inner.value("kind", "") == "ParmVarDecl") {
            function.parameters.push_back({inner.value("name", ""), is_built_in(type_text(inner))});
        }
        read_statement(inner, {}, function);
    }
}

}  // namespace life::kata
