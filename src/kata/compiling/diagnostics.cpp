#include "kata/compiling/diagnostics.hpp"

#include <algorithm>

#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

struct Advice {
    std::vector<std::string_view> signs;
    std::string_view line;
};

const std::vector<Advice> build_advice{
    {{"undefined reference", "undefined symbol", "Undefined symbols"},
     "Something is declared and used, but never defined. Write its body in the .cpp file, with the same "
     "parameters and const as in the header. A method needs its class's name in front."},
    {{"multiple definition", "duplicate symbol"},
     "Something is defined twice. A function with its body in a header must be marked inline, and no file "
     "should include a .cpp."},
    {{"GMOCK_INTERNAL_MOCK_METHOD_ARG_5", "GMOCK_INTERNAL_MOCK_METHOD_ARG_6", "GMOCK_INTERNAL_WRONG_ARITY",
      "unprotected comma"},
     "MOCK_METHOD splits its arguments at every comma, even one inside <>. Put brackets round a type that "
     "has one: (std::pair<int, int>)."},
    {{"does not override", "marked 'override'", "abstract"},
     "A method does not match its interface, or one is missing. The name, the parameter types and const must "
     "all be the same. A mock of a const method ends in (const, override)."},
    {{"too many arguments provided to function-like macro", "arguments, but takes just"},
     "A macro splits its arguments at every comma, even one inside {} or <>. Put brackets round that "
     "argument, as in (Position{1, 2})."},
    {{"no member named 'gmock_"},
     "EXPECT_CALL and ON_CALL work only on a method that was made with MOCK_METHOD."},
    {{"testing::Action<"},
     "An action must take the method's parameters, or none, and return what the method returns."},
    {{"was not declared in this scope", "undeclared identifier"},
     "Check the spelling and the includes. A member of a fixture needs TEST_F and not TEST, and in a typed "
     "test it needs this-> too."},
    {{"gtest_label"}, "Put each EXPECT_THROW on a line of its own."},
    {{"expected ';'"}, "A semicolon is missing, most likely at the end of the line before."},
    {{"non-virtual destructor"},
     "A class with virtual methods needs a virtual destructor: virtual ~Name() = default;"},

};

const std::vector<Advice> test_advice{
    {{"Uninteresting mock function call"},
     "\"Uninteresting\" means that a mock's method was called and the test has no EXPECT_CALL for it. That "
     "is only a warning, unless the mock is a StrictMock. If the test does not care about the call, use "
     "NiceMock; do not add an EXPECT_CALL just to hush it."},
    {{"Unexpected mock function call"},
     "\"Unexpected\" means that the method has an EXPECT_CALL, but this call fits none: it had other "
     "arguments, or came out of order. Compare the Function call with the first expectation that is "
     "unsatisfied (still waiting), and pass over those that are saturated (used up)."},
    {{"called more times than expected"},
     "An EXPECT_CALL with no Times() wants exactly one call. If the contract leaves the number open, say "
     ".Times(AtLeast(1)) or .Times(AnyNumber()). Of two that fit the same call, the newer hides the older."},
    {{"Assertion '"},
     "The standard library caught a misuse: most often an index past the end, or the value of an empty "
     "optional."},
    {{"never called - unsatisfied"},
     "The test expected a call that never came. Either the code does not make it yet, or the EXPECT_CALL "
     "stands after the line that runs your code."},
};

bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

std::string advice_on(const std::string& text, const std::vector<Advice>& all) {
    for (const Advice& advice : all) {
        if (std::ranges::any_of(advice.signs, [&](std::string_view sign) { return mentions(text, sign); })) {
            return std::string(advice.line);
        }
    }
    return "";
}

std::vector<std::string> lines_in(const std::string& text) {
    std::vector<std::string> lines;
    for (const std::string& line : lines_of(text)) {
        lines.push_back(line.size() > 300 ? line.substr(0, 300) + "..." : line);
    }
    return lines;
}

/// Builds are given relative paths, so any other path is a system header's.
bool is_in_lesson_files(const std::string& line) {
    return line.starts_with("src/") || line.starts_with("test/") || line.starts_with("include/");
}

std::string first_message(const std::string& output, const std::vector<std::string_view>& kinds) {
    const std::vector<std::string> lines = lines_in(output);
    const auto first = std::ranges::find_if(lines, [&](const std::string& line) {
        return std::ranges::any_of(kinds, [&](std::string_view kind) { return mentions(line, kind); });
    });
    if (first == lines.end()) {
        return "";
    }
    // The linker names objects in the cache, which mean nothing to a student.
    const std::size_t linker_words =
        std::min(first->find("undefined reference"), first->find("multiple definition"));
    std::string message = linker_words == std::string::npos ? *first : first->substr(linker_words);
    auto shown = first;
    if (linker_words == std::string::npos && !is_in_lesson_files(*first)) {
        shown = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
            return is_in_lesson_files(line) && (mentions(line, "note:") || mentions(line, "required from"));
        });
        message += shown == lines.end() ? "" : "\n" + *shown;
    }
    // The line of source and its caret.
    for (int quoted = 0;
         shown != lines.end() && ++shown != lines.end() && quoted < 2 && shown->starts_with(' '); ++quoted) {
        message += "\n" + *shown;
    }
    return message;
}

std::string with_advice(const std::string& message, const std::string& advice) {
    return advice.empty() ? message : message + "\n\n" + advice;
}

}  // namespace

std::string explain_build_failure(const std::string& output) {
    const std::string message =
        first_message(output, {"error:", "undefined reference", "multiple definition"});
    // These two say only that the linker failed, and the lines above them say why.
    if (message.empty() || message.starts_with("collect2:") || mentions(message, "linker command failed")) {
        return std::string(trimmed(output.substr(0, 1000)));
    }
    if (mentions(message, "gtest.h") && mentions(message, "fatal error")) {
        return with_advice(message, "GoogleTest is not installed: 'life kata doctor' says how to mend that.");
    }
    const std::string advice = advice_on(message, build_advice);
    return with_advice(message, advice.empty() && mentions(output, "MOCK_METHOD")
                                    ? advice_on(output, build_advice)
                                    : advice);
}

std::string explain_warning(const std::string& output) {
    const std::string message = first_message(output, {"warning:"});
    return with_advice(message, advice_on(message, build_advice));
}

std::string explain_test_message(const std::string& text) {
    return advice_on(text, test_advice);
}

std::string explain_crash(const std::string& output, const Sources& student) {
    std::string finding;
    for (const std::string& line : lines_of(output)) {
        for (const std::string_view mark : {"runtime error: ", "ERROR: AddressSanitizer: "}) {
            if (const std::size_t found = line.find(mark); found != std::string::npos && finding.empty()) {
                finding = line.substr(found + mark.size(), line.find(" on ", found) - found - mark.size());
            }
        }
        for (const auto& [path, text] : student) {
            if (const std::size_t found = line.find(path + ":");
                found != std::string::npos && !finding.empty()) {
                const std::size_t end = line.find_first_not_of("0123456789", found + path.size() + 1);
                return formatted("Run again under the sanitizers, it stopped at {} ({}).",
                                 line.substr(found, end - found), finding);
            }
        }
    }
    return "";
}

}  // namespace life::kata
