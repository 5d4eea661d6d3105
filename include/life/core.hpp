#pragma once

// These are the headers of the core, in the order in which to read them. They use only the standard library.
// The two other headers in this folder, engines.hpp and formats.hpp, are not part of the core.

// clang-format off
// 1. Values
#include "life/cell.hpp"
#include "life/area.hpp"
#include "life/shape.hpp"
#include "life/error.hpp"

// 2. Board, and the three interfaces that it is given
#include "life/rule.hpp"
#include "life/edges.hpp"
#include "life/cell_store.hpp"
#include "life/list_store.hpp"
#include "life/hash_store.hpp"
#include "life/universe.hpp"
#include "life/board.hpp"

// 3. Display
#include "life/screen.hpp"
#include "life/style.hpp"
#include "life/block_style.hpp"
#include "life/display.hpp"

// 4. InputReader
#include "life/input_source.hpp"
#include "life/answers.hpp"
#include "life/input_reader.hpp"

// 5. Game, and the real streams
#include "life/clock.hpp"
#include "life/game.hpp"
#include "life/streams.hpp"
// clang-format on
