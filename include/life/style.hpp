#pragma once

#include <string>
#include <vector>

namespace life {

/// Rows of one length, with 'O' for a live cell and '.' for a dead one.
using Picture = std::vector<std::string>;

/// Decides what cells look like.
class Style {
public:
    virtual ~Style() = default;

    /// Lines of one length that show the picture, which holds at least one cell.
    virtual std::vector<std::string> draw(const Picture& picture) const = 0;
};

/// One character to a cell.
class PlainStyle : public Style {
public:
    std::vector<std::string> draw(const Picture& picture) const override { return picture; }
};

}  // namespace life
