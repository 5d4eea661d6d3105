#pragma once

#include <cstdint>
#include <ostream>

namespace life {

/// How many operations and peeks have been done on Words since the counts were last set to 0.
struct Tally {
    int operations = 0;
    int peeks = 0;
};

/// Holds 64 bits. Each operator works on all of them at once, and is counted in `tally`.
class Word {
public:
    static inline Tally tally;

    Word() = default;
    explicit Word(std::uint64_t bits) : bits_(bits) {}

    Word operator&(Word other) const { return counted(bits_ & other.bits_); }
    Word operator|(Word other) const { return counted(bits_ | other.bits_); }
    Word operator^(Word other) const { return counted(bits_ ^ other.bits_); }
    Word operator~() const { return counted(~bits_); }
    /// A shift is by 0 to 63 places.
    Word operator<<(int places) const { return counted(bits_ << places); }
    Word operator>>(int places) const { return counted(bits_ >> places); }

    /// The only way to see the bits.
    std::uint64_t peek() const {
        ++tally.peeks;
        return bits_;
    }

private:
    static Word counted(std::uint64_t bits) {
        ++tally.operations;
        return Word(bits);
    }

    std::uint64_t bits_ = 0;
};

// These let a failed test print its values. They are templates so that you can still write your own
// operator<<.

template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Tally& tally) {
    return out << tally.operations << " operations and " << tally.peeks << " peeks";
}

/// This counts as a peek.
template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Word& word) {
    return out << word.peek();
}

}  // namespace life
