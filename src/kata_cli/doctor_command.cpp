#include <iostream>

#include "kata/doctor.hpp"
#include "kata_cli/commands.hpp"
#include "kata_cli/installation.hpp"
#include "kata_cli/study.hpp"
#include "text/formatted.hpp"

namespace life::kata {

int doctor_command(const Options& options) {
    PosixProcesses processes;
    std::cout << "ok       " << Catalogue(options.courses).lessons.size() << " lessons" << std::endl;
    bool is_ready = true;
    for (const Finding& finding : examine(find_toolchain(processes), processes)) {
        const bool is_well = finding.cure.empty();
        std::cout << formatted("{:<8} {}{}\n",
                               is_well             ? "ok"
                               : finding.is_needed ? "MISSING"
                                                   : "optional",
                               finding.subject, is_well ? "" : ": " + finding.cure);
        is_ready = is_ready && (is_well || !finding.is_needed);
    }
    return is_ready ? 0 : 1;
}

}  // namespace life::kata
