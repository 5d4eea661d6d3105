#include "life/answers.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <sstream>

#include "life/error.hpp"

namespace life {
namespace {

/// The words of the text in lower case, split at white space and at any of the separators.
std::vector<std::string> words_in(std::string text, std::string_view separators = "") {
    for (char& letter : text) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        letter = separators.find(letter) == std::string_view::npos ? letter : ' ';
    }
    std::istringstream stream(text);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        words.push_back(word);
    }
    return words;
}

std::int64_t parse_number(std::string_view word) {
    word.remove_prefix(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
    std::int64_t number = 0;
    const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (problem == std::errc::result_out_of_range) {
        throw Error("that number is too large");
    }
    if (problem != std::errc{} || end != word.data() + word.size()) {
        throw Error("use whole numbers, in digits");
    }
    return number;
}

}  // namespace

EdgeKind parse_edge_kind(const std::string& text) {
    const std::vector<std::string> words = words_in(text);
    for (const auto& [name, kind] :
         {std::pair{"infinite", EdgeKind::infinite}, {"dead", EdgeKind::dead}, {"wrapped", EdgeKind::wrap}}) {
        if (words.size() == 1 && std::string_view(name).starts_with(words.front())) {
            return kind;
        }
    }
    throw Error("edges are infinite, dead or wrapped");
}

std::vector<std::int64_t> parse_numbers(const std::string& text) {
    std::vector<std::int64_t> numbers;
    std::ranges::transform(words_in(text, "(),;x"), std::back_inserter(numbers), parse_number);
    if (numbers.empty() && !words_in(text).empty()) {
        throw Error("use whole numbers, in digits");
    }
    return numbers;
}

Size parse_size(const std::string& text) {
    const std::vector<std::int64_t> sides = parse_numbers(text);
    if (sides.size() != 2 || sides[0] < 1 || sides[1] < 1) {
        throw Error("a size is a width and a height of at least 1, such as 20x10");
    }
    return {sides[0], sides[1]};
}

}  // namespace life
