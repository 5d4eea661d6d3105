// The judge, as the browser runs it. It asks its host for one command, and gives back the result.

#include <cstdio>
#include <cstdlib>

#include "kata_web/commands/web_commands.hpp"
#include "kata_web/wasm/imported_host.hpp"

namespace life::kata {
namespace {

Json outcome_of_the_command(Host& host) {
    try {
        const Json command = host.ask("command", {});
        WebSession session(host);
        return {{"result", run_web_command(command.at("name"), session, command.at("arguments"))}};
    } catch (const std::exception& error) {
        return {{"refusal", error.what()}};
    }
}

}  // namespace
}  // namespace life::kata

int main() try {
    life::kata::ImportedHost host;
    host.ask("finish", life::kata::outcome_of_the_command(host));
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::abort();
}
