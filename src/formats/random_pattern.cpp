#include <cmath>
#include <random>

#include "engines/int128.hpp"
#include "life/error.hpp"
#include "life/formats.hpp"
#include "text/formatted.hpp"

namespace life {

Pattern random_pattern(Size size, double density, std::uint64_t seed) {
    if (std::isnan(density) || density < 0 || density > 1) {
        throw Error(formatted("the density is from 0 to 1, not {}", density));
    }
    if (size.width < 0 || size.height < 0) {
        throw Error(formatted("a random board cannot be {}", to_string(size)));
    }
    const Int128 positions = Int128{size.width} * size.height;
    if (positions > Int128{1} << 32) {
        throw Error(formatted("a random {} board is past the limit of 2^32 cells", to_string(size)));
    }
    const auto for_each_run = [=](const RunSink& sink) {
        // The standard fixes this generator's numbers, but not what its distributions make of them.
        std::mt19937_64 numbers(seed);
        const auto threshold = static_cast<std::uint64_t>(std::ldexp(density, 53));
        for (std::int64_t y = 0; y < size.height; ++y) {
            for (std::int64_t x = 0; x < size.width; ++x) {
                if (numbers() >> 11 < threshold) {
                    sink({x, y}, 1);
                }
            }
        }
    };
    return {{},
            Format::cells,
            Area::of(size),
            static_cast<std::uint64_t>(static_cast<double>(positions) * density),
            for_each_run};
}

}  // namespace life
