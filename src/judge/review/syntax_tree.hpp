#pragma once

#include "judge/review/class_model.hpp"
#include "text/json.hpp"

// The nodes of the tree that `clang -ast-dump=json` prints.

namespace life::kata {

/// Empty if the node has no such part.
const Json& part_of(const Json& node, const char* key);

bool has_child(const Json& node, const std::string& kind);

/// The node's type, with aliases resolved.
std::string type_text(const Json& node);

Names names_in(const std::string& text);

struct TreePlace {
    std::string path;
    std::size_t offset = 0;
};

/// A place names its file only if that differs from the one before, so every place must be read in turn.
class PlaceReader {
public:
    TreePlace read(const Json& place);

private:
    std::string file_;
};

}  // namespace life::kata
