#include "life/block_style.hpp"

namespace life {

std::vector<std::string> BlockStyle::draw(const Picture& picture) const {
    return {};  // Write a failing test first.
}

}  // namespace life
