#include "engines/packed/packed_board.hpp"

#include <algorithm>

namespace life {
namespace {

/// Few enough rows to stay in the nearest cache while each column of words is walked down.
constexpr std::int64_t band_height = 32;

std::size_t words_for(std::int64_t width) {
    return (static_cast<std::size_t>(std::max<std::int64_t>(width, 1)) + 255) / 256 * 4;
}

}  // namespace

PackedBoard::PackedBoard(const Rule& rule, const Shape& shape, unsigned threads)
    : FastUniverse(Area::of(shape.size)),
      rule_(rule),
      size_(shape.size),
      wraps_(shape.edges == EdgeKind::wrap),
      words_(words_for(size_.width)),
      last_cell_(std::max<std::int64_t>(size_.width, 1) - 1, words_),
      on_board_(words_),
      now_(row_start(size_.height + 1)),
      next_(now_.size()),
      pool_(threads) {
    for (std::size_t word = 0; word < words_; ++word) {
        const std::size_t bits = (static_cast<std::size_t>(size_.width) + words_ - 1 - word) / words_;
        on_board_[word] = bits == 0 ? 0 : ~Word{0} >> (64 - bits);
    }
}

Int128 PackedBoard::bytes_for(Size size) {
    return Int128{3} * sizeof(Word) * (words_for(size.width) + 2) * (Int128{size.height} + 2);
}

void PackedBoard::set_cells(const Strips& strips, State state) {
    check_on_board(strips);
    for (const Strip& strip : strips) {
        if (strip.cells == 0) {
            continue;
        }
        Word* row = &now_[row_start(strip.start.y)];
        RowCursor at(strip.start.x, words_);
        for (Word cells = strip.cells; cells != 0; cells >>= 1, at.move_right()) {
            const Word bit = (cells & 1) << at.bit;
            row[at.word] = state == State::alive ? row[at.word] | bit : row[at.word] & ~bit;
        }
        fill_side_borders(row);
    }
}

void PackedBoard::fill_side_borders(Word* row) const {
    Word last_cell = 0;
    Word past_the_last = 0;
    if (wraps_) {
        const RowCursor& last = last_cell_;
        last_cell = row[last.word] >> last.bit & 1;
        if (last.word + 1 == words_) {
            past_the_last = (row[0] & 1) << last.bit;
        } else {  // The place after the last cell is one of the row's spare bits.
            row[last.word + 1] = (row[last.word + 1] & on_board_[last.word + 1]) | (row[0] & 1) << last.bit;
        }
    }
    row[-1] = row[words_ - 1] << 1 | last_cell;
    row[words_] = (row[0] & on_board_[0]) >> 1 | past_the_last;
}

void PackedBoard::fill_top_and_bottom_borders() {
    if (wraps_) {
        std::copy_n(&now_[row_start(size_.height - 1) - 1], words_ + 2, &now_[row_start(-1) - 1]);
        std::copy_n(&now_[row_start(0) - 1], words_ + 2, &now_[row_start(size_.height) - 1]);
    }
}

template <class Circuit>
void PackedBoard::step_band(const Circuit& circuit, std::int64_t top) {
    const auto sum_across = [](const Word* at) LIFE_INLINE {
        return add_bits(load_lanes<FourWords>(at - 1), load_lanes<FourWords>(at),
                        load_lanes<FourWords>(at + 1));
    };
    const std::size_t pitch = words_ + 2;
    const std::int64_t rows = std::min(band_height, size_.height - top);
    for (std::size_t word = 0; word < words_; word += 4) {
        const auto on_board = load_lanes<FourWords>(&on_board_[word]);
        const Word* from = &now_[row_start(top) + word];
        Word* to = &next_[row_start(top) + word];
        BitSum<FourWords> above = sum_across(from - pitch);
        BitSum<FourWords> level = sum_across(from);
#pragma GCC unroll 2
        for (std::int64_t row = 0; row < rows; ++row, from += pitch, to += pitch) {
            const BitSum<FourWords> below = sum_across(from + pitch);
            const FourWords cells =
                circuit(load_lanes<FourWords>(from), count_blocks(above, level, below)) & on_board;
            std::memcpy(to, &cells, sizeof cells);
            above = level;
            level = below;
        }
    }
    for (std::int64_t y = top; y < top + rows; ++y) {
        fill_side_borders(&next_[row_start(y)]);
    }
}

void PackedBoard::step() {
    fill_top_and_bottom_borders();
    const auto piece_height = band_height * static_cast<std::int64_t>(1 + 192 / words_);
    const auto pieces = static_cast<std::size_t>((size_.height + piece_height - 1) / piece_height);
    pool_.parallel_for(pieces, now_.size() >= 32'768, [this, piece_height](std::size_t piece) {
        rule_.with_circuit([&](const auto& circuit) LIFE_INLINE {
            const std::int64_t first = static_cast<std::int64_t>(piece) * piece_height;
            for (std::int64_t top = first; top < std::min(first + piece_height, size_.height);
                 top += band_height) {
                step_band(circuit, top);
            }
        });
    });
    now_.swap(next_);
    ++generations_run_;
}

std::uint64_t PackedBoard::advance(std::uint64_t generations, const KeepGoing& keep_going) {
    // A finite board must repeat in the end. A long run looks for that by Brent's method: it compares with
    // a copy that is renewed at each power of two, and then skips whole cycles.
    constexpr std::uint64_t first_copy = 2048;
    std::vector<Word> copy;
    std::uint64_t copied_at = 0;
    std::uint64_t done = 0;
    while (done < generations && keep_going()) {
        step();
        ++done;
        if (done % 4 == 0 && !copy.empty() &&
            std::equal(&now_[row_start(0)], &now_[row_start(size_.height) - 1], copy.begin())) {
            const std::uint64_t skipped = (generations - done) / (done - copied_at) * (done - copied_at);
            done += skipped;
            generations_run_ += skipped;
            copy.clear();
        } else if (done >= first_copy && std::has_single_bit(done) && size_.height > 0) {
            copy.assign(&now_[row_start(0)], &now_[row_start(size_.height) - 1]);
            copied_at = done;
        }
    }
    return done;
}

void PackedBoard::for_each_strip(const Area& window, const StripSink& sink) const {
    const std::int64_t left = std::max<std::int64_t>(window.top_left.x, 0) & ~std::int64_t{63};
    const std::int64_t right = std::min(window.bottom_right.x, size_.width - 1);
    const Area on_board{window.top_left, {right, window.bottom_right.y}};
    for (std::int64_t y = std::max<std::int64_t>(window.top_left.y, 0);
         y <= std::min(window.bottom_right.y, size_.height - 1); ++y) {
        const Word* row = &now_[row_start(y)];
        if (std::all_of(row, row + words_, std::logical_not())) {
            continue;
        }
        RowCursor at(left, words_);
        for (std::int64_t x = left; x <= right; x += 64) {
            Word cells = 0;
            for (int offset = 0; offset < 64; ++offset, at.move_right()) {
                cells |= (row[at.word] >> at.bit & 1) << offset;
            }
            send_clipped(on_board, {{x, y}, cells}, sink);
        }
    }
}

}  // namespace life
