#include "formats/reading.hpp"

#include "formats/rule_text.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::formats {

Position checked_position(Int128 x, Int128 y, std::string_view where) {
    if (x < INT64_MIN || x > INT64_MAX || y < INT64_MIN || y > INT64_MAX) {
        throw ParseError(where, "this cell is beyond the 64-bit coordinate range");
    }
    return {static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
}

std::optional<Position> ParseContext::place_of(Int128 x, Int128 y) const {
    const Position corner = corner_in_file(about.shape.size);
    const Area board = about.shape.is_finite() ? Area::of(about.shape.size) : whole_plane;
    x -= corner.x;
    y -= corner.y;
    if (x < board.top_left.x || x > board.bottom_right.x || y < board.top_left.y ||
        y > board.bottom_right.y) {
        return std::nullopt;
    }
    return Position{static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
}

Position ParseContext::locate(Int128 x, Int128 y, std::string_view where) const {
    if (const auto position = place_of(x, y)) {
        return *position;
    }
    checked_position(x, y, where);
    throw ParseError(where, formatted("this cell is outside the {} board", to_string(about.shape.size)));
}

void ParseContext::add_run(Int128 x, Int128 y, Int128 length, std::string_view where) const {
    locate(x + length - 1, y, where);
    sink(locate(x, y, where), checked_position(length, 0, where).x);
}

void read_rule_and_board(std::string_view text, ParseContext& context) {
    if (!context.rule_is_overridden && !trimmed(text).empty()) {
        context.about.rule = read_rule(text);
    }
    context.about.shape = read_suffix(text).value_or(Shape{});
}

Position take_position(std::string_view& rest) {
    const std::int64_t x = take_number(rest);
    take_word(rest, ",");
    return {x, take_number(rest)};
}

}  // namespace life::formats
