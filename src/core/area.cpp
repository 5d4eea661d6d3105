#include "life/area.hpp"
namespace life {
Area Area::of(Size) {
    return {};
}
bool Area::is_empty() const {
    return false;
}
bool Area::contains(Position) const {
    return false;
}
Size Area::size() const {
    return {};
}
Area Area::including(Position) const {
    return {};
}
std::string to_string(Size) {
    return {};
}
}  // namespace life
