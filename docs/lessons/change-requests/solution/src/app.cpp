#include "app.hpp"

#include <stdexcept>

#include "edges.hpp"
#include "format.hpp"
#include "rules.hpp"

int run(std::istream& in, std::ostream& out, std::ostream& errors) {
    try {
        Generation generation = read_generation(in);
        const Rule rule(generation.rule.value_or("B3/S23"));
        const auto edges = edges_named(generation.edges.value_or("dead"));
        generation.board = edges->advance(generation.board, rule);
        ++generation.number;
        write_generation(out, generation);
        return 0;
    } catch (const std::invalid_argument& error) {
        errors << "Bad input: " << error.what() << '\n';
        return 2;
    }
}
