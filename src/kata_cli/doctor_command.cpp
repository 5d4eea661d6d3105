#include <iostream>

#include "kata_cli/commands.hpp"
#include "kata_cli/installation.hpp"
#include "kata_cli/kata_session.hpp"
#include "kata_native/doctor.hpp"
#include "text/formatted.hpp"

namespace life::kata {

int doctor_command(const Options& options) {
    PosixProcesses processes;
    std::cout << "ok       " << LessonCatalogue(options.courses).lessons.size() << " lessons\n" << std::flush;
    bool is_ready = true;
    for (const Finding& finding : examine(find_toolchain(), processes)) {
        const bool is_well = finding.remedy.empty();
        std::cout << formatted("{:<8} {}{}\n",
                               is_well             ? "ok"
                               : finding.is_needed ? "MISSING"
                                                   : "optional",
                               finding.subject, is_well ? "" : ": " + finding.remedy);
        is_ready = is_ready && (is_well || !finding.is_needed);
    }
    return is_ready ? 0 : 1;
}

}  // namespace life::kata
