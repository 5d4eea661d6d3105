#include "formats/quadtree.hpp"

#include <algorithm>
#include <bit>

namespace life::formats {
namespace {

using Node = Quadtree::Node;

void absorb(Node& whole, const Node& part, Wide x, Wide y) {
    if (part.population == 0) {
        return;
    }
    const bool is_first = whole.population == 0;
    whole.left = is_first ? x + part.left : std::min(whole.left, x + part.left);
    whole.top = is_first ? y + part.top : std::min(whole.top, y + part.top);
    whole.right = std::max(whole.right, x + part.right);
    whole.bottom = std::max(whole.bottom, y + part.bottom);
    whole.population += std::min(part.population, UINT64_MAX - whole.population);
}

Wide offset_of(std::size_t half, int level) {
    return static_cast<Wide>(half) << (level - 1);
}

}  // namespace

void Quadtree::add_leaf(int level, std::uint64_t cells) {
    const Node one_cell{.right = 0, .bottom = 0, .population = 1};
    Node leaf{.cells = cells, .level = level};
    for (; cells != 0; cells &= cells - 1) {
        absorb(leaf, one_cell, std::countr_zero(cells) % 8, std::countr_zero(cells) / 8);
    }
    nodes_.push_back(leaf);
}

void Quadtree::add_branch(int level, const std::array<Id, 4>& children) {
    Node branch{.children = children, .level = level};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        absorb(branch, nodes_[children[corner]], offset_of(corner % 2, level), offset_of(corner / 2, level));
    }
    nodes_.push_back(branch);
}

void Quadtree::for_each_cell(Id id, Wide left, Wide top, const std::function<void(Wide, Wide)>& visit) const {
    const Node& node = nodes_[id];
    for (std::uint64_t cells = node.cells; cells != 0; cells &= cells - 1) {
        visit(left + std::countr_zero(cells) % 8, top + std::countr_zero(cells) / 8);
    }
    for (std::size_t corner = 0; corner < 4 && node.population > 0 && node.cells == 0; ++corner) {
        for_each_cell(node.children[corner], left + offset_of(corner % 2, node.level),
                      top + offset_of(corner / 2, node.level), visit);
    }
}

}  // namespace life::formats
