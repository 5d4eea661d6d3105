#pragma once

#include <functional>
#include <optional>

#include "judge/reporting/text_style.hpp"
#include "judge/review/class_model.hpp"

namespace life::kata {

/// What `life kata review` shows: a diagram, and at most three remarks.
struct Review {
    std::string lesson;
    DesignModel design;
    /// In a lesson with requests, the design before the first of them.
    std::optional<DesignModel> before{};
    /// The IDs of the smells that the lesson forbids.
    std::set<std::string> forbidden{};
};

/// Or else one sentence which says that there are none.
std::vector<std::string> worst_remarks(const Review& review);

std::string review_text(const Review& review, const TextStyle& style);

/// Takes a graph in Graphviz's language, and gives an <svg> element.
using LayOut = std::function<std::string(const std::string& dot)>;

/// A page that needs no other file.
std::string review_page(const Review& review, const LayOut& lay_out);

}  // namespace life::kata
