#pragma once

#include <nlohmann/json.hpp>

// nlohmann-json is slow to compile, so no other header includes this one.

namespace life {

using Json = nlohmann::ordered_json;

/// Indented, and ending in a newline. Bytes that are not UTF-8 are replaced.
inline std::string json_text(const Json& json, int indent = 2) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

inline std::string json_line(const Json& json) {
    return json_text(json, -1);
}

}  // namespace life
