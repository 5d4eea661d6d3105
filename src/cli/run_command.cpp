#include <bit>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "life/error.hpp"
#include "system/files.hpp"
#include "system/progress.hpp"
#include "system/system_clock.hpp"

namespace life::cli {
namespace {

void advance_with_progress(Universe& universe, std::uint64_t generations) {
    const SystemClock clock;
    Progress progress(progress_terminal(), clock, "generation", generations);
    std::uint64_t done = 0;
    unsigned questions = 0;
    const auto keep_going = [&] {
        if (++questions % 256 == 0) {  // Asking the time for every cell would slow the run.
            progress.report(done);
        }
        return true;
    };
    const auto cells = [&] { return universe.cells_in(universe.bounds()); };
    while (done < generations) {
        // A board that stands still always will. Looking only at powers of two costs next to nothing.
        const bool is_time_to_look = done >= 64 && std::has_single_bit(done);
        const std::vector<Position> before = is_time_to_look ? cells() : std::vector<Position>();
        done += universe.advance(1, keep_going);
        if (is_time_to_look && cells() == before) {
            return;
        }
    }
}

}  // namespace

void run_command(const Options& options) {
    const std::uint64_t generations = count_option("--generations", options.generations);

    const bool is_to_file = options.output && options.output != "-";
    if (is_to_file) {
        check_writable(*options.output);
    }
    Pattern pattern = pattern_from(options);
    const Format format = options.to ? parse_output_format(*options.to)
                                     : output_format_for(options.output.value_or(""), pattern.format);
    if (generations > last_generation - pattern.about.generation) {
        throw Error("that would go past the last generation, which is 2^63 - 1");
    }
    const auto universe = universe_for(pattern, options);
    fill(*universe, pattern);
    advance_with_progress(*universe, generations);
    pattern.about.generation += generations;

    const std::string text = write_pattern(format, *universe, pattern.about);
    if (!is_to_file) {
        std::cout << text;
        return;
    }
    write_file(*options.output, text);
    if (const std::string loss = describe_loss(format, pattern.about); !loss.empty()) {
        std::cerr << "Note: " << loss << ".\n";
    }
}

}  // namespace life::cli
