#pragma once

#include <optional>
#include <string>
#include <vector>

// A light reading of C++ that need not compile. It is enough to give advice, and is no parser.

namespace life::kata {

/// The text with comments and literals turned to spaces. The name in an #include is kept.
std::string code_only(const std::string& text);

/// The first of these signs, each a bracket, ',' or ';', that is inside no bracket that opens after `from`.
/// If there is none, the end.
std::size_t find_unbracketed(const std::string& code, std::string_view signs, std::size_t from);

/// The names, numbers and single signs of the code, in order.
std::vector<std::string> tokens_of(const std::string& text);

bool is_identifier(std::string_view text);

std::string without_spaces(std::string_view text);

/// Without white space at either end, or "" if there is no such line.
std::string line_of(const std::string& text, int number);

/// Counted from 1.
int line_number_at(const std::string& text, std::size_t offset);

/// A name with round brackets after it: a call, a macro, a function's definition or a loop.
struct Call {
    std::string name;
    /// As written, and split at the commas that no inner brackets hold.
    std::vector<std::string> arguments{};
    int first_line = 0;
    /// Where its body ends, or else its brackets.
    int last_line = 0;
    /// The code of a function, a test or a loop.
    std::optional<std::string> body{};

    bool spans(int line) const { return line >= first_line && line <= last_line; }
};

/// In the order of their names, so an outer one comes before those inside it.
std::vector<Call> calls_in(const std::string& text);

/// The function or the test that holds the line.
std::optional<Call> definition_around(const std::string& text, int line);

}  // namespace life::kata
