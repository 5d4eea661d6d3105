#include <iostream>

#include "cli/commands.hpp"
#include "cli/picture_options.hpp"
#include "cli/setup.hpp"
#include "life/error.hpp"
#include "study/comparison_report.hpp"
#include "study/explanation_report.hpp"
#include "system/files.hpp"
#include "system/progress.hpp"
#include "system/system_clock.hpp"
#include "system/terminals.hpp"
#include "terminal/curses_console.hpp"
#include "terminal/prompt.hpp"

namespace life::cli {
namespace {

void check_output(const Options& options, const std::string& extension) {
    if (options.output && named_format(options) != extension) {
        throw Error("this command writes FILE." + extension + ". For text, redirect the output");
    }
    if (options.output) {
        check_writable(*options.output);
    }
}

/// Returns the signal that ended it, or 0.
int step_by_key(const Explanation& explanation) {
    const SignalPipe signals(terminal::console_signals());
    int ending_signal = 0;
    const auto console = terminal::open_curses_console(signals, ending_signal);
    terminal::show_slides(*console, explanation.steps.size(), [&](std::size_t index, std::size_t width) {
        return step_as_lines(explanation, index, width);
    });
    return ending_signal;
}

std::vector<Series> comparison_with_progress() {
    const SystemClock clock;
    Progress progress(progress_terminal(), clock, "run");
    return compare_engines([&](std::size_t done, std::size_t total) { progress.report(done, total); });
}

}  // namespace

void explain_command(const Options& options) {
    check_output(options, "html");
    const Explanation explanation =
        explain(pattern_from(options), options.engine == "auto" ? "markers" : options.engine);
    if (options.output) {
        write_file(*options.output, explanation_as_html(explanation));
    }
    if (options.json) {
        std::cout << explanation_as_json(explanation);
    }
    if (options.output || options.json) {
        return;
    }
    if (can_redraw(STDOUT_FILENO)) {
        if (const int signal = step_by_key(explanation)) {
            std::raise(signal);
        }
        return;
    }
    for (std::size_t index = 0; index < explanation.steps.size(); ++index) {
        for (const std::string& line : step_as_lines(explanation, index, 80)) {
            std::cout << line << '\n';
        }
        std::cout << '\n';
    }
}

void compare_command(const Options& options) {
    check_output(options, "svg");
    const std::vector<Series> all = comparison_with_progress();
    if (options.output) {
        write_file(*options.output, comparison_as_svg(all));
    }
    std::cout << (options.json ? comparison_as_json(all) : comparison_as_table(all));
}

}  // namespace life::cli
