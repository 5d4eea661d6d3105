// The only file that includes toml++, which is slow to compile.

#include "judge/course/manifest.hpp"

#include <sstream>

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "judge/sources/sources.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

[[noreturn]] void refuse_at(const toml::source_region& place, std::string_view cause) {
    throw Error(formatted("{}:{}:{}: {}", place.path ? *place.path : "", place.begin.line, place.begin.column,
                          cause));
}

std::int64_t version_of(const toml::table& document) {
    return document["version"].value_or(std::int64_t{0});
}

template <class Value>
Value value_of(const toml::node& node, std::string_view kind) {
    if (!node.is<Value>()) {
        refuse_at(node.source(), formatted("expected {}", kind));
    }
    return *node.value<Value>();
}

}  // namespace

struct ManifestTable::Node {
    std::shared_ptr<const toml::table> document;
    const toml::node& value;
};

ManifestTable ManifestTable::parse(const std::string& text, const std::string& name, const Keys& keys,
                                   std::int64_t newest_version) {
    try {
        const auto document = std::make_shared<const toml::table>(toml::parse(text, name));
        const std::int64_t version = version_of(*document);
        if (version < 1 || version > newest_version) {
            refuse_at(document->source(),
                      formatted("this release reads manifests that say version = {}, or an earlier version",
                                newest_version));
        }
        return {Node{document, *document}, keys};
    } catch (const toml::parse_error& error) {
        refuse_at(error.source(), error.description());
    }
}

ManifestTable::ManifestTable(const Node& node, const Keys& keys) : node_(std::make_shared<const Node>(node)) {
    if (!node.value.is_table()) {
        refuse_at(node.value.source(), "expected a table");
    }
    for (const auto& [key, value] : *node.value.as_table()) {
        if (!keys.contains(key.str())) {
            refuse_at(value.source(),
                      formatted("'{}' is not a key here: use {}", key.str(), fmt::join(keys, ", ")));
        }
    }
}

std::int64_t ManifestTable::version() const {
    return version_of(*node_->document);
}

bool ManifestTable::has(std::string_view key) const {
    return node_->value.as_table()->contains(key);
}

ManifestTable::Node ManifestTable::at(std::string_view key) const {
    if (!has(key)) {
        refuse(key, "is missing");
    }
    return {node_->document, *node_->value.as_table()->get(key)};
}

void ManifestTable::refuse(std::string_view key, std::string_view cause) const {
    refuse_at((has(key) ? at(key) : *node_).value.source(), formatted("'{}' {}", key, cause));
}

std::string ManifestTable::text(std::string_view key) const {
    return value_of<std::string>(at(key).value, "a string");
}

std::string ManifestTable::prose(std::string_view key) const {
    return plain_text(trimmed(text(key)));
}

std::int64_t ManifestTable::number(std::string_view key) const {
    return value_of<std::int64_t>(at(key).value, "a whole number");
}

bool ManifestTable::flag(std::string_view key) const {
    return has(key) && value_of<bool>(at(key).value, "true or false");
}

double ManifestTable::weight(std::string_view key) const {
    const double value = at(key).value.value_or(-1.0);
    if (!(value >= 0 && value <= 1e6)) {
        refuse(key, "must be a number of points, from 0 up");
    }
    return value;
}

std::vector<std::string> ManifestTable::strings(std::string_view key) const {
    const toml::array* list = at(key).value.as_array();
    if (list == nullptr || list->empty()) {
        return {text(key)};
    }
    std::vector<std::string> values;
    for (const toml::node& item : *list) {
        values.push_back(value_of<std::string>(item, "a string"));
    }
    return values;
}

std::vector<std::string> ManifestTable::strings_if_any(std::string_view key) const {
    return has(key) ? strings(key) : std::vector<std::string>{};
}

ManifestTable ManifestTable::table(std::string_view key, const Keys& keys) const {
    return {at(key), keys};
}

std::vector<ManifestTable> ManifestTable::tables(std::string_view key, const Keys& keys) const {
    const toml::array* list = at(key).value.as_array();
    if (list == nullptr) {
        refuse(key, "must be written in [[double brackets]]");
    }
    std::vector<ManifestTable> found;
    for (const toml::node& item : *list) {
        found.push_back({Node{node_->document, item}, keys});
    }
    return found;
}

std::string handout_manifest(const std::string& lesson_manifest) {
    toml::table manifest = toml::parse(lesson_manifest);
    for (const char* answers : {"refactoring", "step", "variant", "hints", "oracle"}) {
        manifest.erase(answers);
    }
    if (toml::array* stages = manifest["stage"].as_array()) {
        for (toml::node& stage : *stages) {
            (*stage.as_table())["case"].as_array()->truncate(1);
        }
    }
    if (toml::array* requirements = manifest["structure"].as_array()) {
        for (toml::node& requirement : *requirements) {
            requirement.as_table()->erase("hint");
        }
    }
    manifest.insert("handout", true);
    std::ostringstream text;
    text << manifest << '\n';
    return text.str();
}

}  // namespace life::kata
