#pragma once

#include "engines/bits/bit_rule.hpp"
#include "engines/fast_universe.hpp"
#include "engines/packed/thread_pool.hpp"

namespace life {

/// A finite board, a bit to a cell. A row of W words keeps cell x in word x mod W, so a cell's neighbours
/// to each side are the same bit of the words to each side, and nothing need be shifted.
///
/// All round the board is a border that holds what lies beyond each edge: nothing, or the far side.
class PackedBoard : public FastUniverse {
public:
    PackedBoard(const Rule& rule, const Shape& shape, unsigned threads);

    /// With the copy that a long run keeps.
    static Int128 bytes_for(Size size);

    void set_cells(const Strips& strips, State state) override;
    std::uint64_t advance(std::uint64_t generations, const KeepGoing& keep_going) override;
    void for_each_strip(const Area& window, const StripSink& sink) const override;
    std::uint64_t generations_run() const override { return generations_run_; }

private:
    /// Walks along a row's cells, from word to word and then on to the next bit.
    struct RowCursor {
        RowCursor(std::int64_t x, std::size_t row_words)
            : word(static_cast<std::size_t>(x) % row_words),
              bit(static_cast<std::size_t>(x) / row_words),
              words(row_words) {}

        void move_right() {
            if (++word == words) {
                word = 0;
                ++bit;
            }
        }

        std::size_t word;
        std::size_t bit;
        std::size_t words;
    };

    std::size_t row_start(std::int64_t y) const { return static_cast<std::size_t>(y + 1) * (words_ + 2) + 1; }
    void fill_side_borders(Word* row) const;
    void fill_top_and_bottom_borders();
    void step();
    template <class Circuit>
    LIFE_INLINE inline void step_band(const Circuit& circuit, std::int64_t top);

    BitRule rule_;
    Size size_;
    bool wraps_;
    /// In a row, not counting its borders. It is a multiple of four.
    std::size_t words_;
    RowCursor last_cell_;
    /// For each word of a row, the bits that are on the board.
    std::vector<Word> on_board_;
    std::vector<Word> now_;
    std::vector<Word> next_;
    std::uint64_t generations_run_ = 0;
    ThreadPool pool_;
};

}  // namespace life
