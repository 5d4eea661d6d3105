#pragma once

#include "life/style.hpp"

namespace life {

/// A cell is 3x3 characters, '#' live and '.' dead, in a border of spaces that neighbouring cells share.
class BlockStyle : public Style {
public:
    std::vector<std::string> draw(const Picture& picture) const override;
};

}  // namespace life
