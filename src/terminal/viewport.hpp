#pragma once

#include "life/area.hpp"

namespace life::terminal {

/// Which part of the plane is on screen, and how large. The screen is a grid of tiles, each of one or
/// more dots, and a dot shows one cell or, far out, a square of them.
class Viewport {
public:
    /// A block is two characters wide, a half block holds 1x2 dots, and a braille character 2x4.
    enum class Glyphs { blocks, half_blocks, braille };

    /// In characters.
    void resize(Size screen) { screen_ = screen; }

    Glyphs glyphs() const;
    Size tiles() const;
    Size dots_per_tile() const;
    std::int64_t cells_per_dot() const;

    Position centre() const { return centre_; }
    Area visible() const;
    /// The dot that shows a visible cell, counted from the top-left of the screen.
    Position dot_of(Position cell) const;
    /// The first cell under the character at that column and row.
    Position cell_at(Position character) const;

    void centre_on(Position cell) { centre_ = cell; }
    /// Moves by eighths of the screen.
    void pan(int right, int down);
    void zoom_out(int steps);
    /// Zooms right in, and keeps the cell under that character where it is.
    void zoom_in_at(Position character);
    /// Centres the area, as large as it can be shown whole.
    void fit(const Area& area);
    /// If any of the area is out of sight, centres it, and zooms out as far as that takes.
    void follow(const Area& area);

private:
    bool shows(const Area& area) const;
    Size dots() const;

    Size screen_{80, 21};
    Position centre_;
    int zoom_ = 0;
};

/// The position that far along, stopping at the ends of the coordinate range.
Position moved_by(Position position, std::int64_t right, std::int64_t down);

}  // namespace life::terminal
