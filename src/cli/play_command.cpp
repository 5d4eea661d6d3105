#include <iostream>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "system/system_clock.hpp"
#include "terminal/background_stepper.hpp"
#include "terminal/controller.hpp"
#include "terminal/curses_console.hpp"

namespace life::cli {
namespace {

/// Returns the signal that ended the game, or 0. The terminal has been given back by then.
int play_full_screen(const terminal::ScenePtr& scene, const EngineChoice& engine, std::uint64_t seed) {
    const SystemClock clock;
    const SignalPipe signals(terminal::console_signals());
    terminal::BackgroundStepper stepper([&] { signals.wake(); });
    terminal::DiskPatternFiles files;
    terminal::Playback playback(scene, engine, stepper, clock);
    int ending_signal = 0;
    const auto console = terminal::open_curses_console(signals, ending_signal);
    terminal::Controller(playback, *console, files, clock, seed).play();
    return ending_signal;
}

}  // namespace

void play_command(Options options) {
    options.pattern = options.pattern.empty() ? "gosper-gun" : options.pattern;
    const Pattern pattern = pattern_from(options, Size{78, 42});
    if (isatty(STDOUT_FILENO) == 0) {
        std::cerr << "This is not a terminal, so here are the first generations as text.\n";
        show_frames(pattern, options, false);
        return;
    }
    terminal::ScenePtr scene;
    const EngineChoice engine = engine_from(options);
    explain_errors_by(options.pattern, [&] { scene = terminal::playable_scene(engine, pattern); });
    if (const int signal = play_full_screen(scene, engine, seed_from(options))) {
        std::raise(signal);  // So that the shell knows how the game ended.
    }
}

}  // namespace life::cli
