#include <array>
#include <iostream>
#include <string>

#include "polymorphism/mirror_edges.hpp"
#include "polymorphism/world.hpp"

namespace {

using polymorphism::EdgeRule;
using polymorphism::Rows;
using polymorphism::World;

constexpr int generations = 16;
constexpr std::size_t column_width = 28;

/// The caption and the picture of a world in which a glider has flown towards the bottom-right corner.
Rows flight(const EdgeRule& across, const EdgeRule& down) {
    World world({"........", "....O...", ".....O..", "...OOO..", "........", "........"}, across, down);
    for (int generation = 0; generation < generations; ++generation) {
        world.step();
    }
    Rows lines = world.picture();
    lines.insert(lines.begin(), world.caption());
    return lines;
}

void add_beside(Rows& page, const Rows& lines, std::size_t column) {
    page.resize(lines.size());
    for (std::size_t row = 0; row < lines.size(); ++row) {
        page[row].resize(column * column_width, ' ');
        page[row] += lines[row];
    }
}

}  // namespace

int main() {
    const polymorphism::DeadEdges dead;
    const polymorphism::WrapEdges wrap;
    const polymorphism::MirrorEdges mirror;
    const std::array<const EdgeRule*, 3> rules{&dead, &wrap, &mirror};

    std::cout << "The same glider in nine worlds, after " << generations << " generations:\n";
    for (const EdgeRule* down : rules) {
        Rows page;
        for (std::size_t column = 0; column < rules.size(); ++column) {
            add_beside(page, flight(*rules[column], *down), column);
        }
        std::cout << '\n';
        for (const std::string& line : page) {
            std::cout << line << '\n';
        }
    }
}
