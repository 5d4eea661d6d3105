#include "kata_cli/guard_stack.hpp"

#include <unistd.h>

#include "classroom/guards.hpp"
#include "kata_cli/installation.hpp"
#include "life/error.hpp"

namespace life::kata {

constexpr int most_processes_and_threads = 256;

GuardStack::GuardStack(bool has_sandbox, unsigned jobs) : toolchain_(find_toolchain()) {
    const bool is_root = geteuid() == 0;
    wrap<classroom::ConcurrencyLimited>(jobs);
    if (is_root) {
        wrap<classroom::Unprivileged>();
    }
    if (has_sandbox) {
        const std::string problem = wrap<classroom::Sandboxed>(folders_of(toolchain_, machine_)).problem();
        if (!problem.empty()) {
            throw Error(
                "students' code cannot be isolated, because bubblewrap 0.8 or later does not start (" +
                problem + "). Fix that, or add --no-sandbox to let their code run with your permissions");
        }
    }
    if (has_sandbox || is_root) {
        wrap<classroom::ResourceLimited>(most_processes_and_threads);
    }
}

}  // namespace life::kata
