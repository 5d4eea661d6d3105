#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "judge/sources/tokens.hpp"

namespace life::kata {

/// One file that holds many versions of its code, so that one build serves them all. A block that differs in
/// a version has a copy for that version, and a run chooses among them.
class SwitchedCode {
public:
    explicit SwitchedCode(std::string original);

    /// Returns false, and adds nothing, unless it differs from the original only inside functions that are
    /// not constexpr, and in having more of the system's headers.
    bool add(std::uint32_t version, std::string code);

    /// Adds a version that has other text in a span, which must be inside a body. What the compiler
    /// works out for itself, as for a constant, is always the original.
    void add(std::uint32_t version, const Span& span, const std::string& replacement);

    /// It behaves as the original for any version that was not added. It must be linked with a definition of
    /// `unsigned long kata_version()`, such as switch_code().
    std::string text() const;

private:
    void add_copy(std::uint32_t version, const Span& block, const std::string& copy);

    std::string original_;
    /// Each pair of braces that holds statements, in the order in which they open.
    std::vector<Span> blocks_;
    std::set<std::string> added_includes_;
    /// What is to be put in at each place.
    std::map<std::size_t, std::string> copies_;
    std::set<std::size_t> ends_;
};

/// Those of its functions and its named lambdas, in order. A version may differ inside any of them.
std::vector<Span> bodies_in(const std::string& code);

/// The text of a unit that reads which version is to run.
std::string switch_code();

/// The versions whose copies a compiler's messages name.
std::set<std::uint32_t> versions_named_in(const std::string& messages);

}  // namespace life::kata
