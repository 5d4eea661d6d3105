#pragma once

#include <cstdint>
#include <cstring>

// Several words side by side, which the compiler maps onto whatever vector registers the machine has.

/// For all that is called from with_best_vectors: it must be compiled into its caller to share its
/// instructions.
#define LIFE_INLINE __attribute__((always_inline))

namespace life {

using Word = std::uint64_t;
using FourWords = Word __attribute__((vector_size(32)));

template <class Lanes>
LIFE_INLINE inline Lanes load_lanes(const void* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx2,bmi2,popcnt")]] void with_avx2(const Work& work) {
    work();
}
#endif

/// The work is compiled twice, and the processor that we find ourselves on decides which is run.
template <class Work>
void with_best_vectors(const Work& work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") != 0 && __builtin_cpu_supports("bmi2") != 0) {
        return with_avx2(work);
    }
#endif
    work();
}

}  // namespace life
