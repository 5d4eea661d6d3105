// The formats that draw each row of the board with dots: cells and kata.

#include <algorithm>

#include "formats/preamble.hpp"
#include "formats/reading.hpp"
#include "text/formatted.hpp"
#include "text/strings.hpp"

namespace life::formats {

std::int64_t read_row(std::string_view row, std::int64_t y, bool spaces_are_cells, const RunSink& sink) {
    std::int64_t x = 0;
    for (; !row.empty(); row.remove_prefix(1)) {
        if (row.front() == '.') {
            ++x;
        } else if (row.front() == ' ' || row.front() == '\t') {
            x += spaces_are_cells ? 1 : 0;
        } else if (live_letters.find(row.front()) != std::string_view::npos) {
            sink({x++, y}, 1);
        } else {
            throw unexpected(row, "'.' for a dead cell, or 'O' or '*' for a live one");
        }
    }
    return x;
}

void read_cells(std::string_view text, ParseContext& context) {
    bool has_dots = false;
    std::size_t indentation = std::string_view::npos;
    for (std::string_view rest = text; const auto line = take_line(rest);) {
        if (!is_comment(*line)) {
            has_dots = has_dots || line->find('.') != std::string_view::npos;
            indentation = std::min(indentation, line->find_first_not_of(" \t"));
        }
    }
    std::int64_t y = 0;
    while (const auto line = take_line(text)) {
        if (is_comment(*line)) {
            keep_comment(*line, context.about);
        } else if (!trimmed(*line).empty()) {
            read_row(line->substr(indentation), y++, !has_dots, context.sink);
        } else if (y > 0) {
            ++y;
        }
    }
}

void read_kata(std::string_view text, ParseContext& context) {
    if (auto header = take_header(text, is_kata_header, context.about)) {
        take_word(*header, "generation");
        context.about.generation = static_cast<std::uint64_t>(take_count(*header));
        take_word(*header, ":");
        expect_end(*header);
    }
    std::string_view sides = take_content(text, context.about).value_or(end_of(text));
    const std::int64_t rows = take_count(sides);
    take_word(sides, ",");
    const std::int64_t columns = take_count(sides);
    expect_end(sides);
    context.about.shape = {EdgeKind::dead, {columns, rows}};

    for (std::int64_t y = 0; y < rows && columns > 0; ++y) {
        const auto row = take_content(text, context.about);
        if (!row) {
            throw ParseError(end_of(text),
                             formatted("{} rows were declared, but there are only {}", rows, y));
        }
        if (const std::int64_t width = read_row(*row, y, false, context.sink); width != columns) {
            throw ParseError(
                *row,
                formatted(
                    "this row has {} cells, but {} columns were declared (rows come first, then columns)",
                    width, columns));
        }
    }
    if (const auto extra = take_content(text, context.about)) {
        throw ParseError(*extra, formatted("{} rows were declared, but there are more", rows));
    }
}

}  // namespace life::formats
