#include "system/progress.hpp"

#include <iostream>
#include <unistd.h>

#include "system/system_clock.hpp"
#include "system/terminals.hpp"
#include "text/formatted.hpp"

namespace life {

using namespace std::chrono_literals;

namespace {
const SystemClock real_clock{};
}

Progress::Progress(std::string unit)
    : Progress(can_redraw(STDERR_FILENO) ? &std::cerr : nullptr, real_clock, std::move(unit)) {}

Progress::Progress(std::ostream* terminal, const Clock& clock, std::string unit)
    : terminal_(terminal), clock_(clock), unit_(std::move(unit)), next_drawing_(clock.now() + 500ms) {}

Progress::~Progress() {
    if (is_drawn_) {
        *terminal_ << "\r\x1B[K" << std::flush;
    }
}

void Progress::report(std::uint64_t done, std::uint64_t total) {
    if (terminal_ == nullptr || total == 0 || clock_.now() < next_drawing_) {
        return;
    }
    const auto filled = static_cast<std::size_t>(20 * static_cast<double>(done) / static_cast<double>(total));
    *terminal_ << formatted("\r[{:-<20}] {} {} of {}\x1B[K", std::string(filled, '#'), unit_, done, total)
               << std::flush;
    next_drawing_ = clock_.now() + 100ms;
    is_drawn_ = true;
}

}  // namespace life
