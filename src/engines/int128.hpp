#pragma once

namespace life {

/// Holds any sum or difference of coordinates, which 64 bits do not.
__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

}  // namespace life
