#pragma once

#include "text/json.hpp"

namespace life::kata {

/// The JavaScript around this program. engine/host.ts lists the questions that it answers.
class Host {
public:
    virtual ~Host() = default;

    /// Waits for the answer. Throws Error if the browser is at fault. A program must ask the same questions
    /// whenever it is given the same answers, because some browsers wait by running it again.
    virtual Json ask(const std::string& question, const Json& details) = 0;
};

}  // namespace life::kata
