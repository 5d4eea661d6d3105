#include "analysis/fingerprint.hpp"

namespace life {
namespace {

constexpr Word prime = (Word{1} << 61) - 1;

Word times(Word a, Word b) {
    const UInt128 product = UInt128{a} * b;
    return (static_cast<Word>(product >> 61) + (static_cast<Word>(product) & prime)) % prime;
}

/// The powers of one number.
class Powers {
public:
    explicit Powers(Word base) {
        for (Word& square : squares_) {
            square = base;
            base = times(base, base);
        }
    }

    Word for_level(int level) const { return squares_.at(static_cast<std::size_t>(level)); }

    Word to_the(Int128 exponent) const {
        Word power = 1;
        // By Fermat's little theorem the powers repeat, and so a negative one is a positive one.
        for (auto bits = static_cast<Word>((exponent % (prime - 1) + prime - 1) % (prime - 1)); bits != 0;
             bits &= bits - 1) {
            power = times(power, for_level(std::countr_zero(bits)));
        }
        return power;
    }

private:
    std::array<Word, 66> squares_{};
};

class TreeSum {
public:
    TreeSum(Word a, Word b) : across_(a), down_(b) {
        for (std::size_t bits = 1; bits < 256; ++bits) {
            of_byte_.at(bits) = (times(of_byte_.at(bits / 2), a) + bits % 2) % prime;
        }
    }

    Word of(const Quadtree& tree, Position origin) const {
        const Word sum =
            tree.fold<Word>([this](const Leaf& leaf) { return of_leaf(leaf); },
                            [this](const std::array<Word, 4>& parts, int level) {
                                const auto side_by_side = [&](Word west, Word east) {
                                    return west + times(east, across_.for_level(level - 1));
                                };
                                return (side_by_side(parts[0], parts[1]) +
                                        times(side_by_side(parts[2], parts[3]), down_.for_level(level - 1))) %
                                       prime;
                            });
        return times(sum, times(across_.to_the(tree.root().left() - origin.x),
                                down_.to_the(tree.root().top() - origin.y)));
    }

private:
    Word of_leaf(const Leaf& leaf) const {
        Word sum = 0;
        for (std::size_t y = 16; y-- > 0;) {
            sum = (times(sum, down_.for_level(0)) + of_byte_[leaf.row(y) & 255U] +
                   times(of_byte_[leaf.row(y) >> 8U], across_.for_level(3))) %
                  prime;
        }
        return sum;
    }

    Powers across_;
    Powers down_;
    std::array<Word, 256> of_byte_{};
};

}  // namespace

Fingerprint fingerprint_of(const Quadtree& tree, Position origin) {
    static const TreeSum first(0x1E3779B97F4A7C15, 0x1F58476D1CE4E5B9);
    static const TreeSum second(0x14D049BB133111EB, 0x11B54A32D192ED03);
    return {first.of(tree, origin), second.of(tree, origin)};
}

}  // namespace life
