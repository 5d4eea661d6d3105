#pragma once

#include <vector>

#include "life/area.hpp"
#include "life/screen.hpp"
#include "life/style.hpp"

namespace life {

/// Turns live cells into lines of text. It borrows its screen and its style, which must outlive it.
class Display {
public:
    static constexpr std::int64_t longest_side = 4096;

    Display(Screen& screen, const Style& style);

    /// Writes the title, the window's cells and an empty line, and flushes. Cells outside it are left out.
    /// An empty window shows as "(empty)", and one with a side over longest_side as "(too large to draw)".
    void show(const std::string& title, const Area& window, const std::vector<Position>& live);

private:
    Screen& screen_;
    const Style& style_;
};

}  // namespace life
