// The only file that includes CLI11, which is slow to compile.

#include <csignal>
#include <iostream>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "life/engines.hpp"
#include "life/streams.hpp"
#include "system/text.hpp"

namespace life::cli {
namespace {

constexpr int bad_usage_or_input = 2;

void add_optional(CLI::App& command, const std::string& names, std::optional<std::string>& value,
                  const std::string& kind, const std::string& help) {
    command
        .add_option_function<std::string>(
            names, [&value](const std::string& text) { value = text; }, help)
        ->type_name(kind);
}

void add_engine_options(CLI::App& command, Options& options) {
    add_optional(command, "--rule", options.rule, "RULE", "Such as B36/S23. It overrides a file's rule");
    command.add_option("--engine", options.engine, "How generations are computed (auto)")
        ->check(CLI::IsMember(engine_names()));
    add_optional(command, "--memory", options.memory, "MIB", "The most memory for the engine (2048)");
    add_optional(command, "--threads", options.threads, "N", "The most threads for the engine");
}

CLI::App& add_pattern_command(CLI::App& app, const std::string& name, const std::string& help,
                              Options& options) {
    CLI::App& command = *app.add_subcommand(name, help);
    command
        .add_option("PATTERN", options.pattern, "A file, - for standard input, a built-in name, or random")
        ->required(name != "play")
        ->type_name("");
    add_optional(command, "--edges", options.edges, "KIND", "infinite, dead or wrap");
    add_optional(command, "--size", options.size, "WxH", "A finite board, with the pattern in its middle");
    add_optional(command, "--from", options.from, "FORMAT", "The input's format, if it cannot be told");
    command.add_option("--density", options.density, "The share of live cells in random (0.5)");
    add_optional(command, "--seed", options.seed, "N", "Makes random the same each time");
    add_engine_options(command, options);
    return command;
}

void add_commands(CLI::App& app, Options& options) {
    add_pattern_command(app, "play", "The full-screen game (the default)", options).callback([&] {
        play_command(options);
    });

    CLI::App& ask = *app.add_subcommand("ask", "The game by question and answer");
    add_engine_options(ask, options);
    ask.callback([&] { ask_command(options); });

    CLI::App& run = add_pattern_command(app, "run", "Advance a pattern and write the result", options);
    run.add_option("-g,--generations", options.generations, "Such as 1000, 1,000, 1e9 or 2^60 (1)")
        ->type_name("N");
    add_optional(run, "--to", options.to, "FORMAT", "rle, cells, life106, matrix, kata or stats");
    add_optional(run, "-o,--output", options.output, "FILE", "Where to write, in place of standard output");
    run.callback([&] { run_command(options); });

    CLI::App& frames =
        add_pattern_command(app, "frames", "Print generations through one fixed window", options);
    frames.add_option("--count", options.count, "How many frames (4)")->type_name("N");
    frames.add_option("--style", options.style, "What a cell looks like (plain)")
        ->check(CLI::IsMember({"plain", "blocks"}));
    frames.callback([&] { frames_command(options); });

    app.add_subcommand("patterns", "List the built-in patterns")->callback(patterns_command);
}

bool is_command(const CLI::App& app, const std::string& word) {
    return !app.get_subcommands([&](const CLI::App* command) { return command->get_name() == word; }).empty();
}

/// The arguments backwards, as CLI11 takes them, with "play" for a command if they name none.
std::vector<std::string> arguments_for(CLI::App& app, std::vector<std::string> words) {
    const std::string first = words.empty() ? "" : words.front();
    if (first == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    } else if (!is_command(app, first) && first != "--help" && first != "-h" && first != "--version") {
        words.insert(words.begin(), "play");
    }
    return {words.rbegin(), words.rend()};
}

int run_program(const std::vector<std::string>& words) {
    Options options;
    CLI::App app("Conway's Game of Life, and a course in test-first C++.", "life");
    app.set_version_flag("--version", "life " LIFE_VERSION);
    app.require_subcommand(1);
    add_commands(app, options);
    try {
        std::vector<std::string> arguments = arguments_for(app, words);
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr && !is_command(app, words.front())) {
            std::cerr << "'" << printable(words.front())
                      << "' is not a command, and a command comes first.\n";
        }
        std::cerr << printable(error.what()) << "\nFor the commands and their options, add --help.\n";
        return bad_usage_or_input;
    }
    StreamScreen(std::cout).flush();
    return 0;
}

}  // namespace
}  // namespace life::cli

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // A file that grows too large is then a failed write, which we report.
    try {
        return life::cli::run_program({argv + 1, argv + argc});
    } catch (const std::bad_alloc&) {
        std::cerr << "out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << life::printable(error.what()) << '\n';
    }
    return life::cli::bad_usage_or_input;
}
