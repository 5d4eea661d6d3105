#include "formats/reading.hpp"

#include <fmt/format.h>

#include "formats/rule_text.hpp"
#include "system/text.hpp"

namespace life::formats {

Position checked_position(Wide x, Wide y, std::string_view where) {
    if (x < INT64_MIN || x > INT64_MAX || y < INT64_MIN || y > INT64_MAX) {
        throw Fault(where, "this cell is beyond the 64-bit coordinate range");
    }
    return {static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
}

Position Reading::locate(Wide x, Wide y, std::string_view where) const {
    if (!about.shape.is_finite()) {
        return checked_position(x, y, where);
    }
    const Position corner = corner_in_file(about.shape.size);
    const Position position = checked_position(x - corner.x, y - corner.y, where);
    if (!Area::of(about.shape.size).contains(position)) {
        throw Fault(where, fmt::format("this cell is outside the {} board", to_string(about.shape.size)));
    }
    return position;
}

void Reading::add_run(Wide x, Wide y, Wide length, std::string_view where) const {
    locate(x + length - 1, y, where);
    sink(locate(x, y, where), checked_position(length, 0, where).x);
}

void read_rule_and_board(std::string_view text, Reading& reading) {
    if (!reading.rule_is_overridden && !trimmed(text).empty()) {
        reading.about.rule = read_rule(text);
    }
    reading.about.shape = read_suffix(text).value_or(Shape{});
}

Position take_position(std::string_view& rest) {
    const std::int64_t x = take_number(rest);
    take_word(rest, ",");
    return {x, take_number(rest)};
}

}  // namespace life::formats
