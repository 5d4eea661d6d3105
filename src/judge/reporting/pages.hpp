#pragma once

#include "text/formatted.hpp"

// The pages that a student can ask for are made from the fragments in pages.html.

namespace life::kata {

std::string_view page_fragment(std::string_view name);

/// Each value is an fmt::arg, and goes in as it is: users' text must have been through html_text.
template <typename... Values>
std::string page_part(std::string_view name, const Values&... values) {
    return formatted_from(page_fragment(name), fmt::make_format_args(values...)) + "\n";
}

/// html_text for each line.
std::string html_lines(const std::string& text);

/// The title is plain text, and the body is HTML.
std::string whole_page(const std::string& title, const std::string& body);

}  // namespace life::kata
