#include "judge/reporting/pages.hpp"

#include "embedded/page_fragments.hpp"
#include "embedded/page_style.hpp"
#include "text/escape.hpp"
#include "text/fragments.hpp"
#include "text/strings.hpp"

namespace life::kata {

std::string_view page_fragment(std::string_view name) {
    return fragment_in(embedded::page_fragments, name);
}

std::string html_lines(const std::string& text) {
    std::string html;
    for (const std::string& line : lines_of(text)) {
        html += html_text(replaced(line, "\t", "    ")) + "\n";
    }
    return html;
}

std::string whole_page(const std::string& title, const std::string& body) {
    return page_part("page", fmt::arg("title", html_text(title)), fmt::arg("style", embedded::page_style),
                     fmt::arg("body", body));
}

}  // namespace life::kata
