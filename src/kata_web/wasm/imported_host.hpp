#pragma once

#include "kata_web/executor/host.hpp"
#include "life/error.hpp"

extern "C" {
/// Gives the size of the answer, or -1 if it is not ready.
[[clang::import_module("host"), clang::import_name("ask")]] int host_ask(const char* text, std::size_t size);
[[clang::import_module("host"), clang::import_name("copy_answer")]] void host_copy_answer(char* into);
}

namespace life::kata {

class ImportedHost : public Host {
public:
    Json ask(const std::string& question, const Json& details) override {
        const std::string text = question + " " + json_line(details);
        const int size = host_ask(text.data(), text.size());
        if (size < 0) {
            __builtin_trap();  // The host starts the program again when it has the answer.
        }
        std::string bytes(static_cast<std::size_t>(size), '\0');
        host_copy_answer(bytes.data());
        Json answer = Json::parse(bytes);
        if (answer.contains("error")) {
            throw Error(answer["error"].get<std::string>());
        }
        return std::move(answer["value"]);
    }
};

}  // namespace life::kata
