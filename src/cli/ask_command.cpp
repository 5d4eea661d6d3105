#include <iostream>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "life/error.hpp"
#include "life/game.hpp"
#include "life/streams.hpp"
#include "system/system_clock.hpp"

namespace life::cli {
namespace {

class EngineFactory : public UniverseFactory {
public:
    EngineFactory(EngineChoice engine, BirthSurvivalRule rule)
        : engine_(std::move(engine)), rule_(std::move(rule)) {}

    std::unique_ptr<Universe> create(const Shape& shape) override {
        return make_universe(engine_, rule_, shape);
    }

private:
    EngineChoice engine_;
    BirthSurvivalRule rule_;
};

}  // namespace

void ask_command(const Options& options) {
    BirthSurvivalRule rule = BirthSurvivalRule::conway();
    if (options.rule) {
        with_error_context("--rule " + *options.rule, [&] {
            const RuleAndBoard choice = parse_rule(*options.rule);
            if (choice.shape) {
                throw Error("this game asks for the board: leave out the suffix");
            }
            rule = choice.rule;
        });
    }
    EngineFactory universes(engine_from(options), rule);
    StreamScreen screen(std::cout);
    const PlainStyle style;
    Display display(screen, style);
    StreamInput input(std::cin, std::cerr);
    InputReader reader(input);
    SystemClock clock;
    const std::chrono::milliseconds pause(isatty(STDOUT_FILENO) != 0 ? 200 : 0);
    Game(universes, display, reader, clock, pause).play();
}

}  // namespace life::cli
