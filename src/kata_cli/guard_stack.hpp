#pragma once

#include <memory>

#include "kata_native/building/toolchain.hpp"
#include "system/posix_processes.hpp"

namespace life::kata {

/// The guards that a student's code runs behind, each wrapped round the one before.
class GuardStack {
public:
    /// Throws Error if there is to be a sandbox, and it does not start.
    GuardStack(bool has_sandbox, unsigned jobs);

    const Toolchain& toolchain() const { return toolchain_; }
    Processes& outermost() { return layers_.empty() ? machine_ : *layers_.back(); }

private:
    template <class Guard, class... Settings>
    Guard& wrap(const Settings&... settings) {
        return static_cast<Guard&>(*layers_.emplace_back(std::make_unique<Guard>(outermost(), settings...)));
    }

    PosixProcesses machine_;
    Toolchain toolchain_;
    std::vector<std::unique_ptr<Processes>> layers_;
};

}  // namespace life::kata
