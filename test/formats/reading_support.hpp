#pragma once

#include "life/engines.hpp"
#include "life/formats.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"

namespace life {

inline std::unique_ptr<Universe> universe_of(const Pattern& pattern) {
    return make_universe({}, pattern);
}

inline Pattern pattern_in(const std::string& text) {
    return read_pattern(text, "in");
}

inline std::unique_ptr<Universe> cells_in(const std::string& text) {
    return universe_of(pattern_in(text));
}

/// The message that reading the text fails with.
inline std::string error_in(const std::string& text, const ReadOptions& options = {}) {
    try {
        read_pattern(text, "in", options);
        return "no error";
    } catch (const Error& error) {
        return error.what();
    }
}

inline auto IsAt(const std::string& place, const std::string& words) {
    return testing::AllOf(testing::StartsWith("in:" + place + ": "), testing::HasSubstr(words));
}

}  // namespace life
