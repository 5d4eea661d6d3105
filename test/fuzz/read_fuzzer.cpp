// Feeds bytes to the reader that LIFE_FUZZ_FORMAT names, or to detection if it names none.
// A reader may refuse them with an Error. Anything else that goes wrong is a finding.

#include <cstdlib>

#include "formats/format_table.hpp"
#include "life/engines.hpp"
#include "life/error.hpp"
#include "life/formats.hpp"

namespace life {
namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

std::unique_ptr<Universe> filled_with(const Pattern& pattern) {
    auto universe = make_universe({}, BirthSurvivalRule::conway(), pattern.about.shape);
    fill(*universe, pattern);
    return universe;
}

/// What was measured is what is placed, and it survives being written as RLE and read again.
void check_cells(const Pattern& pattern) {
    const auto universe = filled_with(pattern);
    require(universe->bounds() == pattern.bounds && universe->population() <= pattern.cell_count);
    const Pattern again = read_pattern(write_pattern(Format::rle, *universe, pattern.about), "again");
    require(filled_with(again)->cells_in(again.bounds) == universe->cells_in(pattern.bounds));
    require(again.about.generation == pattern.about.generation);
}

std::optional<Pattern> try_to_read(const std::string& bytes) {
    const char* name = std::getenv("LIFE_FUZZ_FORMAT");
    const ReadOptions options{name != nullptr && *name != '\0' ? std::optional(parse_input_format(name))
                                                               : std::nullopt};
    try {
        return read_pattern(bytes, "in", options);
    } catch (const Error& error) {
        require(std::string_view(error.what()).starts_with("in:"));
        return std::nullopt;
    }
}

}  // namespace
}  // namespace life

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto pattern = life::try_to_read({data, data + size});
    if (pattern && pattern->cell_count <= 300) {
        life::check_cells(*pattern);
    }
    return 0;
}
