#include "cli/counts.hpp"

#include <algorithm>

#include "engines/wide.hpp"
#include "life/error.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::cli {
namespace {

/// Every count that is too large becomes this one, so that no sum or product overflows.
constexpr Wide too_large = Wide{UINT64_MAX} + 1;

[[noreturn]] void refuse_count() {
    throw Error("expected a whole number such as 1000, 1,000, 1e9 or 2^60");
}

Wide times(Wide one, Wide other) {
    return other != 0 && one > too_large / other ? too_large : one * other;
}

Wide digits_value(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        refuse_count();
    }
    Wide value = 0;
    for (const char digit : digits) {
        value = std::min(value * 10 + (digit - '0'), too_large);
    }
    return value;
}

Wide power_of(Wide base, Wide exponent) {
    Wide value = 1;
    for (Wide step = 0; step < std::min<Wide>(exponent, 65); ++step) {
        value = times(value, base);
    }
    return value;
}

Wide scientific_value(std::string mantissa, Wide exponent) {
    if (const std::size_t point = mantissa.find('.'); point != std::string::npos) {
        mantissa.erase(mantissa.find_last_not_of('0') + 1).erase(point, 1);
        exponent -= static_cast<Wide>(mantissa.size() - point);
    }
    if (exponent < 0) {
        refuse_count();
    }
    return times(digits_value(mantissa), power_of(10, exponent));
}

Wide grouped_value(std::string text) {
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
    Wide value = 0;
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
