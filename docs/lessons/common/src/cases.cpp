#include "contest/cases.hpp"

#include <algorithm>
#include <charconv>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <unistd.h>

namespace contest {
namespace {

constexpr int most_cases = 100;
constexpr const char* white_space = " \t\r\n";

/// "LINE:COLUMN" of the end of the text, whose lines may end in LF, CRLF or CR.
std::string place_after(std::string_view text) {
    std::size_t line = 1;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '\r' || (text[index] == '\n' && !text.substr(0, index).ends_with('\r'))) {
            ++line;
        }
    }
    return std::to_string(line) + ":" + std::to_string(text.size() - text.find_last_of("\r\n"));
}

std::string described(std::string word) {
    if (std::ranges::any_of(word, [](unsigned char byte) { return byte < ' ' || byte > '~'; })) {
        return "a byte that is not ASCII text: type plain characters, and save the file as UTF-8";
    }
    return word.empty() ? "the end of the input"
                        : "'" + word.erase(std::min<std::size_t>(word.size(), 60)) + "'";
}

}  // namespace

Input::Input(std::string text) : text_(std::move(text)) {
    if (text_.starts_with("\xEF\xBB\xBF")) {
        text_.erase(0, 3);
    }
}

int Input::number(const std::string& name, int least, int most) {
    const std::string word = next_word();
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size() || value < least || value > most) {
        refuse(name + ", a whole number from " + std::to_string(least) + " to " + std::to_string(most), word);
    }
    return value;
}

std::string Input::row(std::size_t length, const std::string& letters) {
    std::string word = next_word();
    if (word.size() != length || word.find_first_not_of(letters) != std::string::npos) {
        refuse("a row of " + std::to_string(length) + " characters, each one of '" + letters + "'", word);
    }
    return word;
}

void Input::expect_end() {
    if (const std::string word = next_word(); !word.empty()) {
        refuse("nothing after the last of the T cases", word);
    }
}

std::string Input::next_word() {
    const std::size_t start = text_.find_first_not_of(white_space, word_end_);
    word_start_ = start == std::string::npos ? word_end_ : start;
    word_end_ = std::min(text_.find_first_of(white_space, word_start_), text_.size());
    return text_.substr(word_start_, word_end_ - word_start_);
}

void Input::refuse(const std::string& expected, const std::string& word) const {
    throw std::runtime_error("<stdin>:" + place_after(std::string_view(text_).substr(0, word_start_)) +
                             ": expected " + expected + ", but found " + described(word));
}

int answer_cases(const std::function<std::string(Input&)>& read_and_answer) {
    if (isatty(STDIN_FILENO) != 0) {
        std::cerr << "Type the number of cases, and the cases as the lesson shows them. Ctrl-D ends.\n";
    }
    std::ostringstream text;
    text << std::cin.rdbuf();
    try {
        Input input(text.str());
        std::ostringstream answers;
        const int count = input.number("T", 0, most_cases);
        for (int number = 1; number <= count; ++number) {
            answers << "Case #" << number << ": " << read_and_answer(input) << '\n';
        }
        input.expect_end();
        std::cout << answers.str();
        return 0;
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}

}  // namespace contest
