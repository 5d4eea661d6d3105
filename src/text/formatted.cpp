#include "text/formatted.hpp"

namespace life {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

}  // namespace life
