#pragma once

#include "judge/warming/preamble.hpp"

// Nearly all the time that a test takes to compile goes on templates that it used at the last save too. A
// warmed header has a copy of that save in it, so the templates are already instantiated and compiled. The
// copy is in a namespace of its own, and none of it is ever run.

namespace life::kata {

/// The name of every copy's namespace starts with this.
inline const std::string warm_namespace = "kata_warm";

/// A header that includes `outside` and `headers`, and then has a copy of the model's unit and of its other
/// headers. `depth` tells it from those that it is built on.
std::string warm_text(const std::set<std::string>& outside, const Sources& headers, const Preamble& model,
                      std::size_t depth);

/// A precompiled header adds only includes, instantiations and the names in its own namespace. This says
/// whether the errors could come from those, or from a header that is out of date.
bool may_be_a_warmed_headers_fault(const std::string& errors);

/// Whether one of the other files declares something, such as a PrintTo, that a template should find when it
/// is instantiated for a type from `headers` or from the system. A warmed instantiation would have missed it.
bool customises_templates(const Sources& files, const Sources& headers);

}  // namespace life::kata
