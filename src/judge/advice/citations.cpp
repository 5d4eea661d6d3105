#include "judge/advice/citations.hpp"

#include "judge/sources/paths.hpp"
#include "judge/sources/source_text.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

const std::string headers_folder = "../" + library_headers_folder + "/";

/// Replaces "PATH:12:5", or just "PATH" if the numbers are to be kept, wherever it starts a word.
std::string with_place_replaced(std::string message, const std::string& path, const std::string& words,
                                bool keeps_numbers) {
    for (std::size_t at = message.find(path + ":"); at != std::string::npos;
         at = message.find(path + ":", at + 1)) {
        if (at == 0 || message[at - 1] == ' ' || message[at - 1] == '\n') {
            const std::size_t last_digit =
                message.find_last_not_of(':', message.find_first_not_of(":0123456789", at + path.size()) - 1);
            message.replace(at, keeps_numbers ? path.size() : last_digit + 1 - at, words);
        }
    }
    return message;
}

int failing_line_of(const TestResult& test) {
    for (const SourceLine& line : test.crash ? test.crash->stack : test.failed_lines) {
        if (line.path == acceptance_unit) {
            return line.number;
        }
    }
    return 0;
}

std::string marked_listing(const std::string& text, const Call& definition, int marked_line) {
    std::string listing;
    int number = 0;
    for (const std::string& line : lines_of(text)) {
        if (definition.spans(++number)) {
            listing += (number == marked_line ? "> " : "  ") + line + "\n";
        }
    }
    return listing;
}

}  // namespace

std::string with_readable_places(const std::string& message, const Lesson& lesson, const Sources& files) {
    std::string text = files.contains(acceptance_unit)
                           ? message
                           : with_place_replaced(message, acceptance_unit, "our test", false);
    for (const auto& [path, code] : lesson.library) {
        if (files.contains(path)) {
            continue;
        }
        text = path.starts_with("include/")
                   ? with_place_replaced(text, path, replaced(path, "include/", headers_folder), true)
                   : with_place_replaced(text, path, "our code for " + stem_of(path), false);
    }
    return text;
}

std::string listing_of(const TestResult& acceptance_test, const Lesson& lesson) {
    const int failing_line = failing_line_of(acceptance_test);
    const std::optional<Call> test =
        acceptance_test.definition.path == acceptance_unit
            ? definition_around(lesson.acceptance, acceptance_test.definition.number)
            : std::nullopt;
    const std::optional<Call> helper = definition_around(lesson.acceptance, failing_line);
    std::string listing = test ? marked_listing(lesson.acceptance, *test, failing_line) : "";
    if (helper && !(test && test->spans(failing_line))) {
        listing += (listing.empty() ? "" : "\n") + marked_listing(lesson.acceptance, *helper, failing_line);
    }
    return listing;
}

}  // namespace life::kata
