// Uses each function of the doors to the engines and the formats.

#include <iostream>

#include "life/engines.hpp"
#include "life/formats.hpp"

using namespace life;

int main() {
    const Pattern pattern = open_pattern("r-pentomino");
    for (const char* name :
         {"auto", "list", "hash", "counter", "copy", "markers", "twobit", "packed", "hashlife"}) {
        const auto universe = make_universe({.name = name, .memory_mib = 64, .threads = 1},
                                            on_board(pattern, {EdgeKind::dead, {20, 20}}));
        universe->advance(10, always);
        std::cout << universe->population() << ' ';
    }
    std::cout << engine_names().front() << '\n';

    const auto [rule, shape] = parse_rule("B36/S23:T8,8");
    const Pattern row = read_pattern("3o!", "text", {.format = Format::rle, .rule = rule, .on_count = {}});
    row.for_each_run(
        [](Position start, std::int64_t length) { std::cout << start << " x" << length << '\n'; });
    std::cout << to_string(row.about.rule) << ' ' << row.cell_count << ' ' << row.bounds << '\n';

    const auto universe = make_universe({}, rule, *shape);
    fill(*universe, random_pattern({4, 2}, 0.5, 1));
    std::cout << write_pattern(Format::rle, *universe,
                               {rule, *shape, last_generation, "soup", {"A comment"}});
}
