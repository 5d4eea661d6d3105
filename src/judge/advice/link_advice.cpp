#include "judge/advice/link_advice.hpp"

#include <algorithm>

#include "judge/execution/readable.hpp"
#include "judge/sources/paths.hpp"
#include "judge/sources/source_text.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

/// From the first of the signs to the end of its line, or to where the linker turns to another place.
std::string linker_words(const std::string& output, const std::vector<std::string_view>& signs) {
    for (const std::string_view sign : signs) {
        if (const std::size_t at = output.find(sign); at != std::string::npos) {
            return output.substr(at, output.find_first_of(";\n", at) - at);
        }
    }
    return "";
}

/// "survives" of "multiple definition of 'life::survives(int)'".
std::string short_name_in(const std::string& words) {
    const std::string name = words.substr(0, words.find_first_of("(["));
    const std::vector<std::string> tokens = tokens_of(replaced(name, "'", " "));
    return tokens.empty() ? "" : tokens.back();
}

Explanation explain_duplicate(const std::string& words, const std::string& output, const Sources& sources) {
    const std::string name = short_name_in(words);
    // The linker may name one of the two units on the line before, which ends "in function".
    const std::size_t start = std::min(output.find(": in function"), output.find(words));
    const std::string_view link_errors = std::string_view(output).substr(output.rfind('\n', start) + 1);
    std::vector<std::string> units;
    for (const auto& [path, text] : sources) {
        if (is_unit(path) && mentions(link_errors, path)) {
            units.push_back(path);
        }
    }
    const auto defines_it = [&](const std::string& unit) {
        return mentions(words, "(") || name == "main"
                   ? !definitions_of(name, {{unit, sources.at(unit)}}).empty()
                   : mentions(code_only(sources.at(unit)), name);
    };
    std::vector<std::string> owners;
    std::ranges::copy_if(units, std::back_inserter(owners), defines_it);
    if (owners.size() >= 2) {
        return {
            readable(words),
            formatted("{} is defined in both {} and {}, and every source in src/ and test/ is built. Delete "
                      "one of the two definitions. If one file is a spare copy, move it out of the lesson's "
                      "folder.",
                      name, owners[0], owners[1])};
    }
    return {readable(words),
            formatted(
                "{} is defined twice{}. A function or a variable that is defined in a header must be marked "
                "inline, and no file should include a .cpp.",
                name, units.size() >= 2 ? ", through " + units[0] + " and " + units[1] : "")};
}

}  // namespace

std::vector<SourceLine> definitions_of(const std::string& function, const Sources& sources) {
    std::vector<SourceLine> lines;
    for (const auto& [path, text] : sources) {
        for (const Call& call : calls_in(text)) {
            if (call.name == function && call.body) {
                lines.push_back({path, call.first_line});
            }
        }
    }
    return lines;
}

Explanation explain_link_failure(const std::string& output, const Sources& sources) {
    if (const std::string words = linker_words(output, {"multiple definition", "duplicate symbol"});
        !words.empty()) {
        return explain_duplicate(words, output, sources);
    }
    const std::string words =
        linker_words(output, {"undefined reference", "undefined symbol", "Undefined symbols"});
    if (words.empty()) {
        return {};
    }
    if (mentions_any(words, {"vtable for", "typeinfo for"})) {
        return {readable(words),
                "A virtual method of this class has no body. If the class is an interface, end each of its "
                "methods with = 0, and its destructor with = default. Otherwise write the body in the .cpp "
                "file."};
    }
    return {
        readable(words),
        "Something is declared and used, but never defined. Write its body in the .cpp file, with the same "
        "parameters and const as in the header. A method needs its class's name in front."};
}

}  // namespace life::kata
