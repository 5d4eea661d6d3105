#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace life::kata {

/// A table of a TOML manifest that holds only the keys that we know. Each function throws Error, with the
/// file, the place and the cause.
class ManifestTable {
public:
    using Keys = std::set<std::string_view>;

    /// A whole manifest, whose version must be from 1 to the newest. Errors call it `name`.
    static ManifestTable parse(const std::string& text, const std::string& name, const Keys& keys,
                               std::int64_t newest_version = 1);

    /// Of a whole manifest, or 0 if it does not say.
    std::int64_t version() const;
    bool has(std::string_view key) const;
    std::string text(std::string_view key) const;
    /// With plain line ends, and no white space at either end.
    std::string prose(std::string_view key) const;
    std::int64_t number(std::string_view key) const;
    std::int64_t number_or_zero(std::string_view key) const { return has(key) ? number(key) : 0; }
    /// False if it is not there.
    bool flag(std::string_view key) const;
    double weight(std::string_view key) const;

    /// One string, or a list of one or more.
    std::vector<std::string> strings(std::string_view key) const;
    std::vector<std::string> strings_if_any(std::string_view key) const;

    ManifestTable table(std::string_view key, const Keys& keys) const;
    std::vector<ManifestTable> tables(std::string_view key, const Keys& keys) const;

    [[noreturn]] void refuse(std::string_view key, std::string_view cause) const;

private:
    struct Node;

    ManifestTable(const Node& node, const Keys& keys);
    Node at(std::string_view key) const;

    std::shared_ptr<const Node> node_;
};

/// A lesson's manifest, without its comments or anything that would give the answer away.
std::string handout_manifest(const std::string& lesson_manifest);

}  // namespace life::kata
