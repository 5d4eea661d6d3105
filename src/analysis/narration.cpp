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
        return formatted("It does not change, so its {} stays.", value);
    }
    return value == 2 ? "Write 2: it will be dead, but the cells after it must still count it as live."
                      : "Write 3: it will be live, but the cells after it must still count it as dead.";
}

std::string bits_written(const StepEvent& /*event*/, int value) {
    return formatted(
        "It now holds {} (binary {:02b}): bit 1 is the next generation, and bit 0 is left for its neighbours "
        "to read.",
        value, value);
}

Narration board_narration(const std::string& idea, const std::string& look_up) {
    const auto note = [look_up](const StepEvent& event, int /*value*/) {
        return (event.lives == event.was_alive
                    ? "There is no change to note. "
                    : "Note the change, and write nothing yet: other cells still need this one. ") +
               look_up;
    };
    return {
        idea,
        {"for each live cell: store its missing neighbours as dead cells",
         "for each stored cell: look up its neighbours, ask the rule, note a change",
         "for each noted change: store it", "drop the dead cells from the store"},
        "store",
        {{Kind::added,
          {"add", 1, from_template("{cell} could be born, so it joins the store as a dead cell, a 0.")}},
         {Kind::decided, {"decide", 2, note}},
         {Kind::applied,
          {"apply", 3,
           from_template("Every cell has been asked about, so it is safe to write {value} at {cell}.")}},
         {Kind::dropped,
          {"drop", 4, from_template("Drop the dead cells, so that the store holds only live ones again.")}}}};
}

}  // namespace

Narration narration_for(const std::string& engine) {
    if (engine == "copy") {
        return {"It reads from a copy, so that writing cannot disturb reading.",
                {"copy = board",
                 "for each cell: count its live neighbours in copy; board[cell] = the rule's answer"},
                "copy",
                {{Kind::copied,
                  {"copy", 1, from_template("Copy the whole board. From here on, only the copy is read.")}},
                 {Kind::decided,
                  {"decide", 2,
                   from_template(
                       "Write {value} in the board. The copy keeps the old value for its neighbours.")}}}};
    }
    if (engine == "markers") {
        return {"It has no second array. A cell that changes gets a marker that remembers what it was.",
                {"for each cell: count neighbours that are 1 or 2; write 2 if it dies, 3 if born",
                 "for each cell: turn 2 into 0, and 3 into 1"},
                "",
                {{Kind::decided, {"first pass", 1, marker_written}},
                 {Kind::applied,
                  {"second pass", 2,
                   from_template(
                       "Nothing needs the old value of {cell} any more, so it ends as a plain {value}.")}}}};
    }
    if (engine == "twobit") {
        return {"It has no second array. Bit 0 of a cell is this generation, and bit 1 is the next.",
                {"for each cell: count neighbours whose bit 0 is set; set bit 1 if it will live",
                 "for each cell: shift it right by one bit"},
                "",
                {{Kind::decided, {"first pass", 1, bits_written}},
                 {Kind::applied,
                  {"second pass", 2,
                   from_template("Shift {cell} right. The old bit falls off, and leaves {value}.")}}}};
    }
    if (engine == "counter") {
        const auto choose = [](const StepEvent& event, int /*value*/) {
            return event.lives ? "It joins the next set of live cells." : "It is left out of the next set.";
        };
        return {"Only live cells do any work: each adds one to the count of each of its neighbours.",
                {"for each live cell: add 1 to the count of each neighbour",
                 "for each position with a count: if it will live, put it in next", "live cells = next"},
                "counts",
                {{Kind::voted,
                  {"vote", 1,
                   from_template("{cell} is live, so it adds 1 to the count of each of its neighbours.")}},
                 {Kind::decided, {"decide", 2, choose}},
                 {Kind::applied,
                  {"swap", 3,
                   from_template("The next set replaces the live cells, and the counts are thrown away.")}}}};
    }
    if (engine == "list") {
        return board_narration("It is the core's Board, with its cells in a list.",
                               "Each look-up of a neighbour walked the list.");
    }
    if (engine == "hash") {
        return board_narration("It is the core's Board, with its cells in a hash map.",
                               "Each look-up of a neighbour went straight to its place.");
    }
    throw Error("the " + engine +
                " engine cannot be explained: choose from list, hash, counter, copy, markers, twobit");
}

}  // namespace life
