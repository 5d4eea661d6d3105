#include "text/fragments.hpp"

#include <stdexcept>

#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life {

std::string_view fragment_in(std::string_view file, std::string_view name) {
    const std::string heading = formatted("<!-- {} -->\n", name);
    const std::size_t start = file.find(heading);
    if (start == std::string_view::npos) {
        throw std::logic_error(formatted("there is no fragment called {}", name));
    }
    const std::string_view rest = file.substr(start + heading.size());
    return trimmed(rest.substr(0, rest.find("\n\n")));
}

}  // namespace life
