#include "life/answers.hpp"

namespace life {

EdgeKind parse_edge_kind(const std::string&) {
    return {};
}
std::vector<std::int64_t> parse_numbers(const std::string&) {
    return {};
}
Size parse_size(const std::string&) {
    return {};
}

}  // namespace life
