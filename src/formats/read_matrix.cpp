#include "formats/preamble.hpp"
#include "formats/reading.hpp"
#include "text/formatted.hpp"

namespace life::formats {
namespace {

/// Counts values into rows, and insists that the rows are of one length.
class Grid {
public:
    explicit Grid(ParseContext& context) : sink_(context.sink), size_(context.about.shape.size) {}

    /// Takes one value: 0 or 1, perhaps quoted, perhaps spelled like 1.0 or 1.0e+00.
    void take_value(std::string_view& rest) {
        const std::string_view start = rest;
        take_any(rest, "\"'");
        const std::string_view value = rest.substr(0, rest.find_first_not_of("0123456789+-.eE"));
        if (value.empty()) {
            throw unexpected(rest, "0 or 1");
        }
        const std::string_view decimals = value.substr(1);
        if ((value[0] != '0' && value[0] != '1') || decimals.starts_with('0') ||
            !has_only(decimals, ".0eE+")) {
            throw ParseError(start, formatted("a cell is 0 or 1, not {:.20}", value));
        }
        rest.remove_prefix(value.size());
        take_any(rest, "\"'");
        if (value[0] == '1') {
            sink_({column_, size_.height}, 1);
        }
        ++column_;
    }

    void end_row(std::string_view where) {
        if (size_.height > 0 && column_ != size_.width) {
            throw ParseError(where, formatted("row {} has {} cells, but the first row has {}",
                                              size_.height + 1, column_, size_.width));
        }
        size_ = {column_, size_.height + 1};
        column_ = 0;
    }

private:
    const RunSink& sink_;
    Size& size_;
    std::int64_t column_ = 0;
};

void read_brackets(std::string_view rest, Grid& grid) {
    const auto closes = [&rest] {
        take_any(rest, " \t\r\n,");
        return take_word(rest, "]");
    };
    take_word(rest, "[");
    while (!closes()) {
        const std::string_view row = rest;
        if (!take_word(rest, "[")) {
            throw unexpected(rest, "'[' to start a row, or ']' to end the matrix");
        }
        while (!closes()) {
            grid.take_value(rest);
        }
        grid.end_row(row);
    }
    take_any(rest, " \t\r\n;");
    expect_end(rest);
}

void read_plain_row(std::string_view row, Grid& grid) {
    if (has_only(row, " \t,;\"'")) {
        return;
    }
    std::string_view rest = row.substr(0, row.find_last_not_of(" \t,;") + 1);
    const bool is_bare = rest.find_first_of(" \t,;\"'.") == std::string_view::npos;
    for (; is_bare && !rest.empty(); rest.remove_prefix(1)) {
        std::string_view digit = rest.substr(0, 1);
        grid.take_value(digit);
    }
    while (!rest.empty()) {
        grid.take_value(rest);
        take_any(rest);
        take_word(rest, rest.starts_with(';') ? ";" : ",");
        take_any(rest);
    }
    grid.end_row(row);
}

}  // namespace

void read_matrix(std::string_view text, ParseContext& context) {
    context.about.shape = {EdgeKind::dead, {0, 0}};
    Grid grid(context);
    auto line = take_content(text, context.about);
    if (line && line->starts_with('[')) {
        read_brackets({line->data(), end_of(text).data()}, grid);
        return;
    }
    for (; line; line = take_content(text, context.about)) {
        read_plain_row(*line, grid);
    }
}

}  // namespace life::formats
