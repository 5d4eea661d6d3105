#include "judge/review/review.hpp"

#include "judge/reporting/pages.hpp"
#include "judge/review/diagram.hpp"
#include "judge/review/smells.hpp"
#include "text/escape.hpp"

namespace life::kata {
namespace {

/// More would not be read.
constexpr std::size_t most_remarks = 3;

const std::string no_remarks =
    "We have no remarks. That does not prove that the design is good: we look for only a few common smells.";

}  // namespace

std::vector<std::string> worst_remarks(const Review& review) {
    std::vector<std::string> remarks;
    for (const Remark& remark : remarks_on(review.design, review.forbidden)) {
        if (remarks.size() < most_remarks) {
            remarks.push_back(describe(remark));
        }
    }
    return remarks.empty() ? std::vector{no_remarks} : remarks;
}

std::string review_text(const Review& review, const TextStyle& style) {
    std::string text =
        review.before ? "Before the requests:\n\n" + Diagram(*review.before).as_text() + "\nNow:\n\n" : "";
    text += Diagram(review.design).as_text();
    for (const std::string& remark : worst_remarks(review)) {
        text += "\n" + wrapped_prose(remark, style);
    }
    return text;
}

std::string review_page(const Review& review, const LayOut& lay_out) {
    const auto figure = [&](const std::string& heading, const DesignModel& design) {
        const Diagram diagram(design);
        return page_part("diagram", fmt::arg("heading", heading), fmt::arg("svg", lay_out(diagram.as_dot())),
                         fmt::arg("text", html_lines(diagram.as_text())));
    };
    std::string remarks;
    for (const std::string& remark : worst_remarks(review)) {
        remarks += page_part("remark", fmt::arg("text", html_text(remark)));
    }
    const std::string diagrams =
        review.before ? figure("Before the requests", *review.before) + figure("Now", review.design)
                      : figure("Class diagram", review.design);
    return whole_page("The design of " + review.lesson,
                      page_part("review", fmt::arg("diagrams", diagrams), fmt::arg("remarks", remarks)));
}

}  // namespace life::kata
