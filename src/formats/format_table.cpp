// The table of formats, and the public functions that look things up in it.

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/ranges.h>

#include "engines/fast_universe.hpp"
#include "formats/input_bytes.hpp"
#include "formats/reading.hpp"
#include "formats/rule_text.hpp"
#include "formats/trees.hpp"
#include "formats/writing.hpp"
#include "system/text.hpp"

namespace life {
namespace formats {
namespace {

struct Entry {
    Format format;
    std::string_view name;
    std::array<std::string_view, 2> extensions;
    void (*read)(std::string_view, Reading&);
    std::string (*write)(const Universe&, const Metadata&);
    /// The only edges that it can hold. Nothing if there is no loss to speak of.
    std::optional<EdgeKind> edges;
};

const std::array<Entry, 10> entries{{
    {Format::rle, "rle", {}, read_rle, write_rle, std::nullopt},
    {Format::cells, "cells", {}, read_cells, write_cells, EdgeKind::infinite},
    {Format::life106, "life106", {".lif", ".life"}, read_life106, write_life106, EdgeKind::infinite},
    {Format::coords, "coords", {}, read_coords, nullptr, EdgeKind::infinite},
    {Format::matrix, "matrix", {".json"}, read_matrix, write_matrix, EdgeKind::dead},
    {Format::kata, "kata", {}, read_kata, write_kata, EdgeKind::dead},
    {Format::life105, "life105", {}, read_life105, nullptr, std::nullopt},
    {Format::mc, "mc", {}, read_macrocell, write_macrocell, std::nullopt},
    {Format::apgcode, "apgcode", {}, read_apgcode, nullptr, std::nullopt},
    {Format::stats, "stats", {}, nullptr, write_stats, std::nullopt},
}};

/// Text under one of these names would be a broken file.
constexpr std::array<std::string_view, 6> unwritten_extensions{".png", ".svg", ".gif", ".jpg", ".gz", ".zip"};

const Entry& entry_for(Format format) {
    return *std::ranges::find(entries, format, &Entry::format);
}

template <class Job>
const Entry& entry_that_can(Job Entry::*job, std::string_view verb, std::string_view name) {
    std::vector<std::string_view> able;
    for (const Entry& entry : entries) {
        if (entry.*job != nullptr) {
            if (entry.name == lowercase(name)) {
                return entry;
            }
            able.push_back(entry.name);
        }
    }
    throw Error(fmt::format("cannot {} the format '{}': choose from {}", verb, name, fmt::join(able, ", ")));
}

constexpr std::uint64_t runs_between_releases = 16384;

/// Reads the text once to check and measure it. The pattern reads it again whenever its cells are wanted.
Pattern measure(const Input& input, std::string_view text, const ReadOptions& options) {
    if (trimmed(text).empty()) {
        throw Fault(text, "the input is empty");
    }
    Pattern pattern;
    pattern.format = options.format ? *options.format : detect_format(text);
    const auto read = entry_that_can(&Entry::read, "read", entry_for(pattern.format).name).read;
    Position first_corner{INT64_MAX, INT64_MAX};
    Position last_corner{INT64_MIN, INT64_MIN};
    std::uint64_t runs = 0;
    Reading first{{}, nullptr, options.rule.has_value()};
    first.sink = [&](Position start, std::int64_t length) {
        first_corner = {std::min(first_corner.x, start.x), std::min(first_corner.y, start.y)};
        last_corner = {std::max(last_corner.x, start.x + (length - 1)), std::max(last_corner.y, start.y)};
        pattern.cell_count += std::min(static_cast<std::uint64_t>(length), UINT64_MAX - pattern.cell_count);
        if (++runs % runs_between_releases == 0) {
            input.release_memory();
        }
        if (runs % 65536 == 0 && options.on_count && !first.about.shape.is_finite()) {
            options.on_count(pattern.cell_count);
        }
    };
    read(text, first);
    pattern.bounds = pattern.cell_count > 0 ? Area{first_corner, last_corner} : Area{};
    pattern.about = std::move(first.about);
    pattern.about.rule = options.rule.value_or(pattern.about.rule);
    if (first.tree) {
        return moved(pattern_of(first.tree, pattern.about, pattern.format),
                     corner_in_file(pattern.about.shape.size), {});
    }
    pattern.for_each_run = [input, text, read,
                            is_overridden = first.rule_is_overridden](const RunSink& sink) {
        std::uint64_t count = 0;
        const auto pass_on = [&](Position start, std::int64_t length) {
            sink(start, length);
            if (++count % runs_between_releases == 0) {
                input.release_memory();
            }
        };
        Reading again{{}, pass_on, is_overridden};
        read(text, again);
    };
    return pattern;
}

}  // namespace

Pattern read_pattern(const Input& input, const std::string& source, const ReadOptions& options) {
    const std::string_view content = input.bytes.substr(input.bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    try {
        return measure(input, content, options);
    } catch (const Fault& fault) {
        throw Error(fmt::format("{}:{}: {}", source, fault.place_in(content), fault.what()));
    }
}

}  // namespace formats

Pattern read_pattern(std::string text, const std::string& source, const ReadOptions& options) {
    return formats::read_pattern(formats::input_of(std::move(text)), source, options);
}

std::string write_pattern(Format format, const Universe& universe, const Metadata& about) {
    if (format != Format::mc && format != Format::stats) {
        check_can_list(exact_population_of(universe));
    }
    return formats::entry_that_can(&formats::Entry::write, "write", formats::entry_for(format).name)
        .write(universe, about);
}

std::string describe_loss(Format format, const Metadata& about) {
    const formats::Entry& entry = formats::entry_for(format);
    std::vector<std::string> lost;
    if (entry.edges && to_string(about.rule) != to_string(BirthSurvivalRule::conway())) {
        lost.push_back("the rule " + to_string(about.rule));
    }
    if (entry.edges && about.shape.edges != entry.edges) {
        lost.emplace_back(about.shape.is_finite() ? "the board's edges" : "that the board is infinite");
    }
    return lost.empty() ? ""
                        : fmt::format("the {} format does not record {}; rle does", entry.name,
                                      fmt::join(lost, " or "));
}

Format parse_input_format(std::string_view name) {
    return formats::entry_that_can(&formats::Entry::read, "read", name).format;
}

Format parse_output_format(std::string_view name) {
    return formats::entry_that_can(&formats::Entry::write, "write", name).format;
}

Format output_format_for(const std::string& file, Format usual) {
    const std::string extension = lowercase(std::filesystem::path(file).extension().string());
    for (const formats::Entry& entry : formats::entries) {
        if (entry.write != nullptr && !extension.empty() &&
            (extension.substr(1) == entry.name || std::ranges::count(entry.extensions, extension) > 0)) {
            return entry.format;
        }
    }
    if (std::ranges::count(formats::unwritten_extensions, extension) > 0) {
        throw Error(fmt::format("cannot write {} files here: name it .rle, .mc, .cells, .lif, .json or .kata",
                                extension));
    }
    return formats::entry_for(usual).write != nullptr ? usual : Format::rle;
}

}  // namespace life
