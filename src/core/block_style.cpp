#include "life/block_style.hpp"

namespace life {

std::vector<std::string> BlockStyle::draw(const Picture&) const {
    return {};
}

}  // namespace life
