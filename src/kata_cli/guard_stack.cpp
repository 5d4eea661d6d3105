#include "kata_cli/guard_stack.hpp"

#include <unistd.h>

#include "classroom/guards.hpp"
#include "kata_cli/installation.hpp"
#include "life/error.hpp"

namespace life::kata {

GuardStack::GuardStack(bool has_sandbox, unsigned jobs) : toolchain_(find_toolchain(machine_)) {
    const bool is_root = geteuid() == 0;
    wrap<classroom::Queued>(jobs);
    if (is_root) {
        wrap<classroom::Unprivileged>();
    }
    if (has_sandbox) {
        const std::string problem = wrap<classroom::Sandboxed>(folders_of(toolchain_, machine_)).problem();
        if (!problem.empty()) {
            throw Error(
                "students' code cannot be isolated, because bubblewrap 0.8 or later does not start (" +
                problem + "). Mend that, or add --no-sandbox to let their code run with your rights");
        }
    }
    if (has_sandbox || is_root) {
        wrap<classroom::Capped>(has_sandbox ? 32 : 256);
    }
}

}  // namespace life::kata
