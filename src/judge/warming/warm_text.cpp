#include "judge/warming/warm_text.hpp"

#include <algorithm>

#include "embedded/inert_macros.hpp"
#include "judge/sources/declarations.hpp"
#include "judge/sources/source_text.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

bool is_in_a_librarys_namespace(const Declaration& declaration) {
    const std::string outermost = declaration.name_space.substr(0, declaration.name_space.find(':'));
    return outermost == "std" || outermost == "testing" || outermost == "rc";
}

bool is_a_specialisation(const Declaration& declaration) {
    const std::vector<std::string>& head = declaration.head;
    const bool names_a_library =
        declaration.kind == Declaration::Kind::type &&
        (declaration.name == "std" || declaration.name == "testing" || declaration.name == "rc");
    return names_a_library || (head.size() > 2 && head[0] == "template" && head[2] == ">");
}

bool replaces_allocation(const Declaration& declaration) {
    return declaration.name == "operator" &&
           (declaration.mentions("new") || declaration.mentions("delete")) && !declaration.is_member;
}

bool is_a_compile_time_constant(const Declaration& variable) {
    const std::vector<std::string> integers{"int", "long", "unsigned", "size_t", "int64_t", "uint64_t"};
    return variable.mentions("constexpr") ||
           (variable.mentions("const") && !variable.mentions("<") &&
            std::ranges::find_first_of(variable.head, integers) != variable.head.end());
}

/// What stands for it in a copy. A variable is only declared, so that nothing is left to initialise.
std::string inert(const Declaration& declaration, const std::string& text) {
    if (replaces_allocation(declaration) || is_a_specialisation(declaration)) {
        return "";
    }
    if (declaration.kind != Declaration::Kind::variable || is_a_compile_time_constant(declaration)) {
        return text;
    }
    const auto name = std::ranges::find(declaration.head, declaration.name);
    const bool defines_a_member = name != declaration.head.begin() && *std::prev(name) == ":";
    return defines_a_member
               ? ""
               : formatted("auto& {0}_type() {{ {1} return {0}; }} extern decltype({0}_type()) {0};",
                           declaration.name, replaced(text, "inline ", ""));
}

/// Without its includes and its #pragma lines. The names of its macros are added to `macros`.
std::string copy_of(std::string text, std::set<std::string>& macros) {
    for (const Directive& directive : directives_in(code_only(text))) {
        if (directive.is("include") || directive.is("pragma")) {
            text.replace(directive.begin, directive.end - directive.begin, directive.end - directive.begin,
                         ' ');
        } else if ((directive.is("define") || directive.is("undef")) && directive.tokens.size() > 1) {
            macros.insert(directive.tokens[1]);
        }
    }
    std::string copy;
    std::size_t done = 0;
    for (const Declaration& each : declarations_in(text)) {
        if (!each.is_member) {
            copy += text.substr(done, each.begin - done) +
                    inert(each, text.substr(each.begin, each.end - each.begin));
            done = each.end;
        }
    }
    return copy + text.substr(done) + "\n";
}

/// A copy that opens one of these namespaces gets a new one, which must show what the real one holds.
std::string views_of_namespaces(const Sources& headers, const Sources& copied) {
    std::set<std::string> names;
    for (const auto& [path, text] : overlaid(copied, headers)) {
        for (const Declaration& each : declarations_in(text)) {
            std::string name;
            const bool exists = headers.contains(path) || is_in_a_librarys_namespace(each);
            for (const std::string& part : split(exists ? replaced(each.name_space, "::", ":") : "", ':')) {
                names.insert(name += (name.empty() ? "" : "::") + part);
            }
        }
    }
    std::string views;
    for (const std::string& name : names) {
        views += formatted("namespace {0} {{ using namespace ::{0}; }}\n", name);
    }
    return views;
}

bool is_a_customisation_point(const Declaration& declaration) {
    static const std::set<std::string> names{"operator", "PrintTo",  "AbslStringify", "showValue",
                                             "swap",     "begin",    "end",           "to_string",
                                             "get",      "format_as"};
    return !declaration.is_member && !replaces_allocation(declaration) &&
           (names.contains(declaration.name) || is_a_specialisation(declaration) ||
            is_in_a_librarys_namespace(declaration));
}

}  // namespace

std::string warm_text(const std::set<std::string>& outside, const Sources& headers, const Preamble& model,
                      std::size_t depth) {
    std::string text;
    for (const std::string& name : outside) {
        text += "#include <" + name + ">\n";
    }
    for (const auto& [path, content] : headers) {
        text += "#include \"" + path + "\"\n";
    }
    std::set<std::string> macros;
    std::string copies = copy_of(std::string(embedded::inert_macros), macros);
    Sources copied;
    std::vector<std::string> paths = model.headers();
    paths.push_back(model.unit());
    for (const std::string& path : paths) {
        if (!headers.contains(path)) {
            copies += copy_of(copied[path] = model.files().at(path), macros);
        }
    }
    text += "#pragma clang diagnostic push\n#pragma clang diagnostic ignored \"-Weverything\"\n";
    std::string restored = "#pragma clang diagnostic pop\n";
    for (const std::string& macro : macros) {
        text += formatted("#pragma push_macro(\"{}\")\n", macro);
        restored += formatted("#pragma pop_macro(\"{}\")\n", macro);
    }
    return formatted("{}namespace {}{} {{ namespace {{\n{}{}}} }}\n{}", text, warm_namespace, depth,
                     views_of_namespaces(headers, copied), copies, restored);
}

bool may_be_a_warmed_headers_fault(const std::string& errors) {
    return mentions_any(
        errors, {warm_namespace, "after instantiation", "redefinition", "precompiled", "PCH", "AST file"});
}

bool customises_templates(const Sources& files, const Sources& headers) {
    std::vector<Declaration> points;
    std::vector<std::string> own_types;
    for (const auto& [path, text] : files) {
        for (Declaration& each :
             headers.contains(path) ? std::vector<Declaration>() : declarations_in(text)) {
            if (is_a_customisation_point(each)) {
                points.push_back(std::move(each));
            } else if (each.kind == Declaration::Kind::type) {
                own_types.push_back(each.name);
            }
        }
    }
    return std::ranges::any_of(points, [&](const Declaration& point) {
        return std::ranges::find_first_of(point.head, own_types) == point.head.end();
    });
}

}  // namespace life::kata
