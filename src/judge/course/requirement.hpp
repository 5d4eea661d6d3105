#pragma once

#include <variant>

#include "judge/course/manifest.hpp"

namespace life::kata {

struct MustNotCompile {
    std::string code;
};

struct MustPass {
    std::string tests;
};

struct Forbids {
    std::string smell;
};

struct HasMockedInterfaces {
    std::int64_t count = 1;
};

/// Something that a lesson asks of the structure of the code, and not of its behaviour.
struct Requirement {
    /// The lesson's text has this sentence too.
    std::string text;
    std::variant<MustNotCompile, MustPass, Forbids, HasMockedInterfaces> check;
    std::string hint{};
};

/// The manifest's [[structure]] tables. Throws Error for a requirement that the lesson's text does not state.
std::vector<Requirement> requirements_in(const ManifestTable& manifest, const std::string& lesson_text);

}  // namespace life::kata
