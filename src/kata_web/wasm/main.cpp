// The judge, as the browser runs it. It asks its host for one command, and gives back the result.

#include "kata_web/commands/web_commands.hpp"
#include "kata_web/wasm/imported_host.hpp"

int main() {
    life::kata::ImportedHost host;
    try {
        const life::Json command = host.ask("command", {});
        life::kata::WebSession session(host);
        host.ask("finish",
                 {{"result", run_web_command(command.at("name"), session, command.at("arguments"))}});
    } catch (const std::exception& error) {
        host.ask("finish", {{"refusal", error.what()}});
    }
}
