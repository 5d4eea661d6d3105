#include "polymorphism/mirror_edges.hpp"

namespace polymorphism {

// The methods of MirrorEdges go here, in step 3.

}  // namespace polymorphism
