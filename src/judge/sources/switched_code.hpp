#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace life::kata {

/// One file that holds many versions of its code, so that one build serves them all. A function that differs
/// in a version has a copy of its body for that version, and a run chooses among them.
class SwitchedCode {
public:
    explicit SwitchedCode(const std::string& original);

    /// Returns false, and adds nothing, unless it differs from the original only inside functions that are
    /// not constexpr, and in having more of the system's headers.
    bool add(std::uint32_t version, std::string code);

    /// It behaves as the original for any version that was not added. It must be linked with switch_code().
    std::string text() const;

private:
    std::vector<std::string> original_includes_;
    std::set<std::string> added_includes_;
    /// The text outside the bodies of functions, and each body, in turn.
    std::vector<std::string> pieces_;
    /// For each piece, the code that comes before it and runs other versions.
    std::vector<std::string> alternatives_;
};

/// The text of a unit that reads which version is to run.
std::string switch_code();

}  // namespace life::kata
