#pragma once

#include <cstdint>
#include <ostream>

namespace life {

/// What has been done to Words since the tally was last cleared.
struct Tally {
    int operations = 0;
    int peeks = 0;
};

/// 64 bits that can be worked on only all together, and that count the work.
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

// These let a failed test print its values. They are templates, so that they give way to an operator<< of
// your own.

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
