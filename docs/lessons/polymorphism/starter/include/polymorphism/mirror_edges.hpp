#pragma once

#include "polymorphism/edge_rule.hpp"

namespace polymorphism {

/// A placeholder, so that tests can name this class. Step 3 replaces it.
class MirrorEdges : public DeadEdges {};

}  // namespace polymorphism
