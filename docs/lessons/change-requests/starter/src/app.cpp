#include "app.hpp"

#include <stdexcept>

#include "format.hpp"
#include "rules.hpp"

int run(std::istream& in, std::ostream& out, std::ostream& errors) {
    try {
        Generation generation = read_generation(in);
        generation.board = step(generation.board);
        ++generation.number;
        write_generation(out, generation);
        return 0;
    } catch (const std::invalid_argument& error) {
        errors << "Bad input: " << error.what() << '\n';
        return 2;
    }
}
