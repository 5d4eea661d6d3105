#pragma once

#include <cstddef>
#include <functional>
#include <string>

// The input and output that the programs of the transfer track share.

namespace contest {

/// Words with white space between them. A bad one throws std::runtime_error, with its place and the cause.
class Input {
public:
    explicit Input(std::string text);

    /// `name` is what the problem calls the number, such as "K".
    int number(const std::string& name, int least, int most);
    std::string row(std::size_t length, const std::string& letters);
    void expect_end();

private:
    std::string next_word();
    [[noreturn]] void refuse(const std::string& expected, const std::string& word) const;

    std::string text_;
    std::size_t word_start_ = 0;
    std::size_t word_end_ = 0;
};

/// Reads a count and that many cases from standard input, and prints "Case #1: ANSWER" for each.
/// Returns the exit status. For bad input that is 2, and no answer is printed.
int answer_cases(const std::function<std::string(Input&)>& read_and_answer);

}  // namespace contest
