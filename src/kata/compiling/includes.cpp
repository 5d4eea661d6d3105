#include "kata/compiling/includes.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "text/strings.hpp"

namespace life::kata {
namespace {

constexpr std::size_t npos = std::string::npos;

std::size_t after(const std::string& text, const std::string& mark, std::size_t from) {
    const std::size_t found = text.find(mark, from);
    return found == npos ? text.size() : found + mark.size();
}

/// Where the comment or literal that starts here ends, or `at` if none starts here.
std::size_t end_of_non_code(const std::string& text, std::size_t at) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.starts_with("//")) {
        return std::min(text.find('\n', at), text.size());
    }
    if (rest.starts_with("/*")) {
        return after(text, "*/", at + 2);
    }
    if (rest.starts_with("R\"")) {
        return after(text, ")" + text.substr(at + 2, text.find('(', at) - at - 2) + "\"", at + 2);
    }
    const bool separates_digits = at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0;
    if (rest.starts_with('"') || (rest.starts_with('\'') && !separates_digits)) {
        std::size_t end = at + 1;
        while (end < text.size() && text[end] != text[at] && text[end] != '\n') {
            end += text[end] == '\\' ? 2U : 1U;
        }
        return std::min(end + 1, text.size());
    }
    return at;
}

std::vector<std::string> lines_of_code(const std::string& text) {
    std::vector<std::string> lines;
    for (const std::string& line : lines_of(code_only(text))) {
        lines.emplace_back(trimmed(line));
    }
    return lines;
}

std::optional<std::string> included_by(std::string_view line) {
    if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) {
        return std::nullopt;
    }
    const std::size_t open = line.find_first_of("\"<");
    if (open == npos) {
        return std::nullopt;
    }
    return std::string(line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1));
}

/// Looks where the compiler does: beside the includer, and then in include/ and src/.
std::optional<std::string> resolve(const Sources& tree, const std::string& includer,
                                   const std::string& name) {
    using std::filesystem::path;
    for (const path& folder : {path(includer).parent_path(), path("include"), path("src")}) {
        if (std::string candidate = (folder / name).lexically_normal().generic_string();
            tree.contains(candidate)) {
            return candidate;
        }
    }
    return std::nullopt;
}

void add_to_closure(const Sources& tree, const std::string& path, Closure& closure) {
    if (!closure.files.emplace(path, tree.at(path)).second) {
        return;
    }
    for (const std::string& line : lines_of_code(tree.at(path))) {
        if (const auto name = included_by(line)) {
            if (const auto found = resolve(tree, path, *name)) {
                add_to_closure(tree, *found, closure);
            } else {
                closure.outside.insert(*name);
            }
        }
    }
}

std::set<std::string> using_lines(const Sources& files) {
    std::set<std::string> found;
    for (const auto& [path, text] : files) {
        for (const std::string& line : lines_of_code(text)) {
            if ((line.starts_with("using namespace ") || line.starts_with("using std::")) &&
                line.ends_with(';')) {
                found.insert(line);
            }
        }
    }
    return found;
}

}  // namespace

std::string code_only(const std::string& text) {
    std::string code = text;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = end_of_non_code(text, at);
        const bool is_include =
            text[at] == '"' && trimmed(std::string_view(code).substr(0, at)).ends_with("include");
        for (std::size_t index = at; index < end && !is_include; ++index) {
            code[index] = text[index] == '\n' ? '\n' : ' ';
        }
        at = std::max(end, at + 1);
    }
    return code;
}

bool stays_inside(const std::string& name) {
    return !name.starts_with('/') && name.find("..") == npos;
}

Closure closure_of(const Sources& tree, const std::string& path) {
    Closure closure;
    add_to_closure(tree, path, closure);
    return closure;
}

std::string frameworks_in(const Closure& closure) {
    const auto line_for = [&](const std::string& header) {
        return closure.outside.contains(header) ? "#include <" + header + ">\n" : "";
    };
    const std::string mocks = line_for("gmock/gmock.h");  // It includes gtest.h.
    const std::string tests = mocks.empty() ? line_for("gtest/gtest.h") : mocks;
    return tests.empty() ? "" : tests + line_for("rapidcheck/gtest.h");
}

std::vector<std::string> with_needed_units(const Sources& tree, std::vector<std::string> units) {
    for (std::size_t index = 0; index < units.size(); ++index) {
        for (const auto& [path, text] : closure_of(tree, units[index]).files) {
            const std::string unit = "src/" + std::filesystem::path(path).stem().string() + ".cpp";
            if (tree.contains(unit) && std::ranges::count(units, unit) == 0) {
                units.push_back(unit);
            }
        }
    }
    return units;
}

std::string prelude_for(const Sources& student, const Sources& reference, const std::string& test) {
    const Closure theirs = closure_of(student, test);
    const Closure ours = closure_of(reference, test);
    std::string prelude;
    for (const std::string& name : theirs.outside) {
        prelude += "#include <" + name + ">\n";
    }
    bool adds_something = !std::ranges::includes(ours.outside, theirs.outside);
    for (const auto& [path, text] : under(theirs.files, "include/")) {
        if (reference.contains(path)) {
            prelude += "#include \"../" + path + "\"\n";
            adds_something = adds_something || !ours.files.contains(path);
        }
    }
    for (const std::string& line : using_lines(under(theirs.files, "include/"))) {
        prelude += line + "\n";
        adds_something = adds_something || !using_lines(ours.files).contains(line);
    }
    return adds_something ? prelude + "#line 1\n" : "";
}

}  // namespace life::kata
