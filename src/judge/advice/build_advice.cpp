#include "judge/advice/build_advice.hpp"

#include "judge/advice/common_mistakes.hpp"
#include "judge/advice/compiler_message.hpp"
#include "judge/advice/link_advice.hpp"
#include "judge/execution/readable.hpp"
#include "judge/sources/source_text.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

struct KnownMessage {
    std::vector<std::string_view> signs;
    std::string_view advice;
    /// The message must have this as well as one of the signs.
    std::string_view also{};
};

const std::vector<KnownMessage> known_messages{
    {{"GMOCK_INTERNAL_MOCK_METHOD_ARG_5", "GMOCK_INTERNAL_MOCK_METHOD_ARG_6", "GMOCK_INTERNAL_WRONG_ARITY",
      "unprotected comma"},
     "MOCK_METHOD splits its arguments at every comma, even one inside <>. Put parentheses around a type "
     "that has one: (std::pair<int, int>)."},
    {{"can only be specified in", "outside a class definition", "outside class", "not allowed outside"},
     "Write virtual and override only inside the class. Leave them out of the definition in the .cpp file."},
    {{"private base class", "inaccessible base"},
     "A class inherits privately unless you say otherwise. Write public before the name of its base class."},
    {{"cannot override a non-deleted", "deleted function 'virtual", "private destructor"},
     "The members of a class are private until it says otherwise. Write public: at the top of the "
     "interface."},
    {{"field type", "parameter type", "cannot declare field", "cannot declare parameter"},
     "An interface cannot be copied, or held by value. Use a reference to it, as in Screen& screen. If this "
     "type is not an interface, check that it overrides every pure virtual method.",
     "abstract"},
    {{"does not override", "marked 'override'", "abstract"},
     "A method does not match its interface, or one is missing. The name, the parameter types and const must "
     "all be the same, and the interface's method must be virtual. A mock of a const method ends in (const, "
     "override)."},
    {{"too many arguments provided to function-like macro", "arguments, but takes just"},
     "A macro splits its arguments at every comma, even one inside {} or <>. Put parentheses around that "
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

std::string advice_on_known(const std::string& text) {
    for (const KnownMessage& known : known_messages) {
        if (mentions_any(text, known.signs) && mentions(text, known.also)) {
            return std::string(known.advice);
        }
    }
    return "";
}

}  // namespace

Explanation explain_build_failure(const std::string& output, const Sources& sources) {
    if (Explanation link = explain_link_failure(output, sources); !link.empty()) {
        return link;
    }
    const std::optional<CompilerMessage> error = first_message(output, {"error:"});
    // These two say only that the linker failed, and the lines above them say why.
    if (!error || mentions_any(error->headline, {"collect2:", "linker command failed"})) {
        return {readable(std::string(trimmed(output.substr(0, 1000))))};
    }
    std::string advice = advice_on_mistake(*error, sources);
    if (advice.empty()) {
        advice = advice_on_known(error->quote);
    }
    if (advice.empty() && mentions(output, "MOCK_METHOD")) {
        advice = advice_on_known(output);
    }
    return {error->quote, advice};
}

Explanation explain_warning(const std::string& output) {
    const std::optional<CompilerMessage> warning = first_message(output, {"warning:"});
    return warning ? Explanation{warning->quote, advice_on_known(warning->quote)} : Explanation{};
}

Explanation explain_missing_return(const std::string& output, const Sources& sources) {
    const std::optional<CompilerMessage> warning = first_message(output, {"-Wreturn-type"});
    if (!warning || !warning->line || !sources.contains(warning->line->path)) {
        return {};
    }
    const std::optional<Call> function =
        definition_around(sources.at(warning->line->path), warning->line->number);
    return {
        warning->quote,
        formatted("A return is missing. {} can reach its end, at {}, without returning a value. That is "
                  "undefined behaviour, so no test's result can be trusted. Make every path end in a return.",
                  function ? function->name + "()" : "A function", to_string(*warning->line))};
}

}  // namespace life::kata
