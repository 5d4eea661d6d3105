#include "judge/review/syntax_tree.hpp"

#include <algorithm>

#include "judge/sources/paths.hpp"
#include "judge/sources/source_text.hpp"

namespace life::kata {

const Json& part_of(const Json& node, const char* key) {
    static const Json none = Json::object();
    return node.contains(key) ? node[key] : none;
}

bool has_child(const Json& node, const std::string& kind) {
    const Json& inner = part_of(node, "inner");
    return std::any_of(inner.begin(), inner.end(),
                       [&](const Json& child) { return child.value("kind", "") == kind; });
}

std::string type_text(const Json& node) {
    const Json& type = part_of(node, "type");
    return type.value("desugaredQualType", type.value("qualType", ""));
}

Names names_in(const std::string& text) {
    const std::vector<std::string> tokens = tokens_of(text);
    return {tokens.begin(), tokens.end()};
}

TreePlace PlaceReader::read(const Json& place) {
    if (place.contains("expansionLoc")) {
        read(part_of(place, "spellingLoc"));
        return read(place["expansionLoc"]);
    }
    if (place.contains("file")) {
        file_ = normal_path(place.value("file", ""));
    }
    return place.contains("offset") ? TreePlace{file_, place.value("offset", std::size_t{0})} : TreePlace{};
}

}  // namespace life::kata
