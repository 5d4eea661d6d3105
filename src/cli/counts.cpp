#include "cli/counts.hpp"

#include <algorithm>

#include "engines/int128.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::cli {
namespace {

/// Every count that is too large becomes this one, so that no sum or product overflows.
constexpr Int128 too_large = Int128{UINT64_MAX} + 1;

[[noreturn]] void refuse_count() {
    throw Error("expected a whole number such as 1000, 1,000, 1e9 or 2^60");
}

Int128 times(Int128 one, Int128 other) {
    return other != 0 && one > too_large / other ? too_large : one * other;
}

Int128 digits_value(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        refuse_count();
    }
    Int128 value = 0;
    for (const char digit : digits) {
        value = std::min(value * 10 + (digit - '0'), too_large);
    }
    return value;
}

Int128 power_of(Int128 base, Int128 exponent) {
    Int128 value = 1;
    for (Int128 step = 0; step < std::min<Int128>(exponent, 65); ++step) {
        value = times(value, base);
    }
    return value;
}

Int128 scientific_value(std::string mantissa, Int128 exponent) {
    if (const std::size_t point = mantissa.find('.'); point != std::string::npos) {
        mantissa.erase(mantissa.find_last_not_of('0') + 1).erase(point, 1);
        exponent -= static_cast<Int128>(mantissa.size() - point);
    }
    if (exponent < 0) {
        refuse_count();
    }
    return times(digits_value(mantissa), power_of(10, exponent));
}

Int128 grouped_value(std::string text) {
    // Commas stand only between thousands: "1,5" is somebody's decimal, and not 15.
    for (std::size_t end = text.size(); end > 4 && text[end - 4] == ','; end -= 4) {
        text.erase(end - 4, 1);
    }
    return digits_value(text);
}

}  // namespace

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
    const std::string lower = lowercase(trimmed(text));
    const std::size_t mark = lower.find_first_of("^e");
    const std::string head = lower.substr(0, mark);
    Int128 value = 0;
    if (mark == std::string::npos) {
        value = grouped_value(head);
    } else if (lower[mark] == '^') {
        value = power_of(digits_value(head), digits_value(lower.substr(mark + 1)));
    } else {
        value = scientific_value(head, digits_value(lower.substr(mark + (lower[mark + 1] == '+' ? 2 : 1))));
    }
    if (value < least || value > most) {
        throw Error(formatted("the range is {} to {}", least, most));
    }
    return static_cast<std::uint64_t>(value);
}

}  // namespace life::cli
