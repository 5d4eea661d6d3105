#include "analysis/narration.hpp"

#include "life/error.hpp"
#include "text/formatted.hpp"

namespace life {
namespace {

using Kind = StepEvent::Kind;

auto from_template(const std::string& words) {
    return [words](const StepEvent& event, int value) {
        return formatted(fmt::runtime(words), fmt::arg("cell", to_string(event.cell.value_or(Position{}))),
                         fmt::arg("value", value));
    };
}

std::string marker_written(const StepEvent& /*event*/, int value) {
    if (value < 2) {
        return formatted("The cell does not change, so it keeps its {}.", value);
    }
    return value == 2 ? "Write 2: it will be dead, but the cells after it must still count it as live."
                      : "Write 3: it will be live, but the cells after it must still count it as dead.";
}

std::string bits_written(const StepEvent& /*event*/, int value) {
    return formatted(
        "The cell now holds {0} (binary {0:02b}). Bit 1 is its next state. Bit 0 is still its current state, "
        "which its neighbours need to read.",
        value);
}

Narration copy_narration() {
    return {
        "It reads from a copy of the board, so a cell that it has already changed cannot affect a later "
        "count.",
        {"copy = board", "for each cell: count its live neighbours in copy; board[cell] = its next state"},
        "copy",
        {{Kind::copied,
          {"copy", 1, from_template("Copy the whole board. From now on, the engine reads only the copy.")}},
         {Kind::decided,
          {"decide", 2,
           from_template("Write {value} on the board. The copy keeps the old value, which the cell's "
                         "neighbours need to read.")}}}};
}

Narration markers_narration() {
    return {
        "It uses no second array. A cell that changes gets a marker, 2 or 3, which records both its old "
        "state and its new one.",
        {"for each cell: count neighbours that are 1 or 2; write 2 if it dies, 3 if born",
         "for each cell: turn 2 into 0, and 3 into 1"},
        "",
        {{Kind::decided, {"first pass", 1, marker_written}},
         {Kind::applied,
          {"second pass", 2,
           from_template("The old state of {cell} is no longer needed, so the cell now holds {value}.")}}},
        {"dead", "live", "live now, dead next", "dead now, live next"}};
}

Narration two_bit_narration() {
    return {
        "It uses no second array. Bit 0 of a cell holds its current state, and bit 1 holds its next state.",
        {"for each cell: count neighbours whose bit 0 is set; set bit 1 if it will live",
         "for each cell: shift it right by one bit"},
        "",
        {{Kind::decided, {"first pass", 1, bits_written}},
         {Kind::applied,
          {"second pass", 2,
           from_template("Shift {cell} right by one bit. This removes its old state, and leaves {value}.")}}},
        {"dead (binary 00)", "live (binary 01)", "dead now, live next (binary 10)",
         "live now, live next (binary 11)"}};
}

Narration counter_narration() {
    const auto choose = [](const StepEvent& event, int /*value*/) {
        return event.lives ? "Add it to the set called next." : "Do not add it to the set called next.";
    };
    return {
        .idea = "It starts from the live cells. Each one adds 1 to the count of each of its neighbours.",
        .pseudocode = {"for each live cell: add 1 to the count of each neighbour",
                       "for each position with a count: if it will live, put it in next",
                       "live cells = next"},
        .side_name = "counts",
        .steps = {{Kind::voted,
                   {"vote", 1,
                    from_template("{cell} is live, so it adds 1 to the count of each of its neighbours.")}},
                  {Kind::decided, {"decide", 2, choose}},
                  {Kind::applied,
                   {"swap", 3,
                    from_template("The cells in next become the live cells of the board. The counts are no "
                                  "longer needed.")}}},
        .builds_next = true};
}

Narration board_narration(const std::string& idea, const std::string& look_up) {
    const auto record = [look_up](const StepEvent& event, int /*value*/) {
        return (event.lives == event.was_alive
                    ? "There is no change to record. "
                    : "Record the change, but do not apply it yet: other cells still need the old state. ") +
               look_up;
    };
    return {
        idea,
        {"for each live cell: store its missing neighbours as dead cells",
         "for each stored cell: look up its neighbours, ask the rule, record any change",
         "for each recorded change: apply it to the store", "remove the dead cells from the store"},
        "store",
        {{Kind::added,
          {"add", 1, from_template("{cell} could be born, so add it to the store as a dead cell (0).")}},
         {Kind::decided, {"decide", 2, record}},
         {Kind::applied,
          {"apply", 3,
           from_template("Every cell's next state is now known, so it is safe to write {value} at {cell}.")}},
         {Kind::dropped,
          {"drop", 4,
           from_template("Remove the dead cells, so that the store holds only live cells again.")}}}};
}

}  // namespace

Narration narration_for(const std::string& engine) {
    if (engine == "copy") {
        return copy_narration();
    }
    if (engine == "markers") {
        return markers_narration();
    }
    if (engine == "twobit") {
        return two_bit_narration();
    }
    if (engine == "counter") {
        return counter_narration();
    }
    if (engine == "list") {
        return board_narration("It uses the core's Board class, and keeps the cells in a list.",
                               "To find each neighbour, the engine searched the list from the start.");
    }
    if (engine == "hash") {
        return board_narration("It uses the core's Board class, and keeps the cells in a hash map.",
                               "The hash map found each neighbour without searching all the cells.");
    }
    throw Error("the " + engine +
                " engine cannot be explained: choose from list, hash, counter, copy, markers, twobit");
}

}  // namespace life
