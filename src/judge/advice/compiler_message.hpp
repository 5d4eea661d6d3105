#pragma once

#include <optional>

#include "judge/sources/sources.hpp"

namespace life::kata {

/// One error or warning, out of all that g++, clang or a linker said.
struct CompilerMessage {
    /// Its own line of the output.
    std::string headline;
    /// That, the note that leads to the sources if it is in another file, and the code that they quote.
    std::string quote;
    /// The line of the sources that it is about, if it names one.
    std::optional<SourceLine> line{};
};

/// The first that has one of these signs.
std::optional<CompilerMessage> first_message(const std::string& output,
                                             const std::vector<std::string_view>& signs);

}  // namespace life::kata
