#include "judge/execution/test_log.hpp"

#include <cstdlib>

#include "judge/execution/readable.hpp"
#include "judge/sources/paths.hpp"
#include "text/strings.hpp"

namespace life::kata {
namespace {

struct LogEvent {
    std::string kind;
    SourceLine place;
    std::string text;
};

LogEvent event_in(std::string_view line) {
    const auto take_field = [&] {
        std::string field(line.substr(0, line.find('\t')));
        line.remove_prefix(std::min(field.size() + 1, line.size()));
        return field;
    };
    LogEvent event{
        take_field(), {take_field(), std::atoi(take_field().c_str())}, replaced(line, "\x1F", "\n")};
    if (!event.place.path.starts_with('/')) {
        event.place.path = normal_path(event.place.path);
    }
    return event;
}

class LogReader {
public:
    explicit LogReader(const Limits& limits) : limits_(limits) {}

    void read(const LogEvent& event) {
        if (event.kind == "test" || event.kind == "disabled") {
            log.tests.push_back({.name = event.text,
                                 .outcome = event.kind == "test" ? Outcome::not_run : Outcome::skipped,
                                 .definition = event.place});
        } else if (event.kind == "start") {
            start(event.text);
        } else if (event.kind == "failure") {
            fail(current(), event);
        } else if (event.kind == "threw") {
            end_in_exception(current(), event.text);
        } else if (event.kind == "end" && log.running) {
            end(current(), event.text == "passed");
        } else if (event.kind == "finish") {
            log.is_finished = true;
        }
    }

    TestLog log;

private:
    TestResult& current() { return log.running ? log.tests[*log.running] : log.outside; }

    /// Two files may each have a test of one name, and then they run in turn.
    void start(const std::string& name) {
        for (std::size_t index = log.tests.size(); index-- > 0;) {
            if (log.tests[index].name == name &&
                (!log.running || log.tests[index].outcome == Outcome::not_run)) {
                log.running = index;
            }
        }
    }

    static void fail(TestResult& test, const LogEvent& event) {
        test.failed_an_expectation = true;
        test.failed_lines.push_back(event.place);
        if (test.detail.empty()) {
            test.outcome = Outcome::failed;
            test.detail =
                (event.place.path.empty() ? "" : to_string(event.place) + ": ") + readable(event.text);
        }
    }

    /// An exception destroys the mocks on its way out. Their failures come first, but it is the cause.
    void end_in_exception(TestResult& test, const std::string& message) const {
        const TestResult no_memory = forced_ending({Ending::out_of_memory}, limits_);
        const bool is_memory = mentions(message, "bad_alloc");
        test.outcome = is_memory ? no_memory.outcome : Outcome::threw;
        test.detail = is_memory ? no_memory.detail : readable(message);
    }

    void end(TestResult& test, bool has_passed) {
        if (test.detail.empty()) {
            // GoogleTest skips the tests whose set-up has failed, but it is the set-up that needs fixing.
            const Outcome if_skipped = log.outside.passed() ? Outcome::skipped : Outcome::not_run;
            test.outcome = has_passed ? Outcome::passed : if_skipped;
        }
        log.running.reset();
    }

    Limits limits_;
};

}  // namespace

TestLog read_test_log(const std::string& text, const Limits& limits) {
    LogReader reader(limits);
    for (const std::string& line : lines_of(text)) {
        reader.read(event_in(line));
    }
    return reader.log;
}

}  // namespace life::kata
