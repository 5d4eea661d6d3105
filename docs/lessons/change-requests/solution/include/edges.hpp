#pragma once

#include <memory>
#include <string>

#include "board.hpp"
#include "rules.hpp"

/// What lies beyond a board, and so how the board moves on by one generation under any rule.
class Edges {
public:
    virtual ~Edges() = default;
    virtual Board advance(const Board& board, const Rule& rule) const = 0;
};

/// Knows "dead", "wrapped" and "infinite". Throws std::invalid_argument for any other name.
std::unique_ptr<Edges> edges_named(const std::string& name);
