#include "judge/sources/switched_code.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "judge/sources/declarations.hpp"
#include "judge/sources/includes.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

bool is_a_body(std::size_t piece) {
    return piece % 2 == 1;
}

std::vector<std::string> pieces_of(const std::string& code) {
    std::vector<std::string> pieces;
    std::size_t done = 0;
    for (const Declaration& function : declarations_in(code)) {
        if (function.kind == Declaration::Kind::function && !function.mentions("constexpr") &&
            !function.mentions("consteval")) {
            pieces.push_back(code.substr(done, function.body - done));
            pieces.push_back(code.substr(function.body, function.end - function.body));
            done = function.end;
        }
    }
    pieces.push_back(code.substr(done));
    return pieces;
}

}  // namespace

SwitchedCode::SwitchedCode(const std::string& original)
    : original_includes_(names_included_by(original)),
      pieces_(pieces_of(original)),
      alternatives_(pieces_.size()) {}

bool SwitchedCode::add(std::uint32_t version, std::string code) {
    std::set<std::string> added_includes;
    for (const std::string& name : names_included_by(code)) {
        if (const std::string line = "#include <" + name + ">\n";
            std::ranges::count(original_includes_, name) == 0) {
            code = replaced(code, line, "");
            added_includes.insert(line);
        }
    }
    const std::vector<std::string> pieces = pieces_of(code);
    bool fits = pieces.size() == pieces_.size();
    for (std::size_t index = 0; fits && index < pieces.size(); ++index) {
        fits = is_a_body(index) || pieces[index] == pieces_[index];
    }
    for (std::size_t index = 0; fits && index < pieces.size(); ++index) {
        if (pieces[index] != pieces_[index]) {
            alternatives_[index] +=
                formatted("if (::kata_version() == {}UL) {} else ", version, pieces[index]);
        }
    }
    if (fits) {
        added_includes_.merge(added_includes);
    }
    return fits;
}

std::string SwitchedCode::text() const {
    std::string text = formatted("{}unsigned long kata_version();\n", fmt::join(added_includes_, ""));
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        text += alternatives_[index].empty() ? pieces_[index]
                                             : "{ " + alternatives_[index] + pieces_[index] + " }";
    }
    return text;
}

std::string switch_code() {
    return R"(#include <cstdlib>
unsigned long kata_version() {
    static const unsigned long version = std::strtoul(std::getenv("KATA_VERSION"), nullptr, 10);
    return version;
}
)";
}

}  // namespace life::kata
