#include <fmt/format.h>

#include "formats/preamble.hpp"
#include "formats/quadtree.hpp"
#include "formats/reading.hpp"
#include "formats/rule_text.hpp"
#include "system/text.hpp"

namespace life::formats {
namespace {

constexpr Quadtree::Id most_nodes = 8'000'000;

std::uint64_t leaf_cells(std::string_view rest) {
    std::uint64_t cells = 0;
    for (Position at; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.front() == '$') {
            at = {0, at.y + 1};
        } else if (rest.front() != '.' && rest.front() != '*') {
            throw unexpected(rest, "'.', '*' or '$'");
        } else if (at.x > 7 || at.y > 7) {
            throw Fault(rest, "this cell is outside its 8x8 leaf");
        } else {
            cells |= (rest.front() == '*' ? std::uint64_t{1} : 0) << (8 * at.y + at.x);
            ++at.x;
        }
    }
    return cells;
}

/// A rule with many states has leaves of 2x2, which list their states.
std::uint64_t take_states(std::string_view& rest, bool has_history) {
    std::uint64_t cells = 0;
    for (const int bit : {0, 1, 8, 9}) {
        const std::string_view where = trimmed(rest);
        const std::int64_t state = take_count(rest);
        if (state > (has_history ? 5 : 1)) {
            throw Fault(where, fmt::format("state {} is not supported: a cell is live or dead", state));
        }
        cells |= static_cast<std::uint64_t>(state % 2) << bit;
    }
    return cells;
}

std::array<Quadtree::Id, 4> take_children(std::string_view& rest, const Quadtree& tree, std::int64_t level) {
    std::array<Quadtree::Id, 4> children{};
    for (Quadtree::Id& child : children) {
        const std::string_view where = trimmed(rest);
        const std::int64_t number = take_count(rest);
        if (number > tree.last()) {
            throw Fault(where, fmt::format("there is no node {} above this line", number));
        }
        child = static_cast<Quadtree::Id>(number);
        if (child != Quadtree::empty && tree[child].level != level - 1) {
            throw Fault(where, fmt::format("node {} has level {}, and cannot be part of one of level {}",
                                           number, tree[child].level, level));
        }
    }
    return children;
}

void add_node(std::string_view line, bool has_history, Quadtree& tree) {
    if (tree.last() == most_nodes) {
        throw Fault(line, fmt::format("the file is past the limit of {} nodes", most_nodes));
    }
    if (!is_digit(line.front())) {
        tree.add_leaf(3, leaf_cells(line));
        return;
    }
    std::string_view rest = line;
    const std::int64_t level = take_count(rest);
    if (level < 1 || level > Quadtree::highest_level) {
        throw Fault(line, fmt::format("a node's level is from 1 to {}", Quadtree::highest_level));
    }
    if (level == 1) {
        tree.add_leaf(1, take_states(rest, has_history));
    } else {
        tree.add_branch(static_cast<int>(level), take_children(rest, tree, level));
    }
    expect_end(rest);
}

void hand_over(const Quadtree& tree, std::string_view root_line, const Reading& reading) {
    const Quadtree::Node& root = tree[tree.last()];
    if (root.population == 0) {
        return;
    }
    // The root's south-east quarter starts at (0, 1).
    const Wide left = -(Wide{1} << (root.level - 1));
    const Wide top = left + 1;
    const Area bounds{reading.locate(left + root.left, top + root.top, root_line),
                      reading.locate(left + root.right, top + root.bottom, root_line)};
    if (reading.take_summary) {
        reading.take_summary(bounds, root.population);
    } else {
        tree.for_each_cell(tree.last(), left, top,
                           [&](Wide x, Wide y) { reading.add_run(x, y, 1, root_line); });
    }
}

}  // namespace

void read_macrocell(std::string_view text, Reading& reading) {
    take_header(text, is_macrocell_header, reading.about);
    Quadtree tree;
    std::string_view root_line;
    bool has_history = false;
    while (const auto whole_line = take_line(text)) {
        const std::string_view line = trimmed(*whole_line);
        std::string_view rest = line;
        if (take_word(rest, "#r")) {
            read_rule_and_board(rest, reading);
            has_history = is_life_history(rest);
        } else if (take_word(rest, "#g")) {
            reading.about.generation = static_cast<std::uint64_t>(take_count(rest));
            expect_end(rest);
        } else if (take_word(rest, "#frames")) {
            throw Fault(line, "this file is a timeline of many frames: save one frame from Golly");
        } else if (line.starts_with('#')) {
            keep_comment(line, reading.about);
        } else if (!line.empty()) {
            add_node(line, has_history, tree);
            root_line = line;
        }
    }
    hand_over(tree, root_line, reading);
}

}  // namespace life::formats
