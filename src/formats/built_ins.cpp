#include "formats/built_ins.hpp"

#include "text/formatted.hpp"

namespace life {
namespace {

BuiltIn built_in(const std::string& name, const std::string& description, const std::string& credit,
                 const std::string& rle) {
    Pattern pattern = read_pattern(rle, name, {Format::rle});
    pattern.format = Format::cells;
    pattern.about.name = name;
    pattern.about.comments = {description + " (" + credit + ")"};
    return {name, formatted("{:<18} {:<28} {}", name, description, credit), pattern};
}

}  // namespace

// Discoverers and years are as Stephen Silver's Life Lexicon gives them, where it gives them.
const std::vector<BuiltIn>& built_in_patterns() {
    static const std::vector<BuiltIn> patterns{
        built_in("glider", "Spaceship, c/4 diagonal", "Richard Guy, 1970", "bo$2bo$3o"),
        built_in("lwss", "Lightweight spaceship, c/2", "John Conway, 1970", "bo2bo$o$o3bo$4o"),
        built_in("mwss", "Middleweight spaceship, c/2", "John Conway, 1970", "3bo$bo3bo$o$o4bo$5o"),
        built_in("hwss", "Heavyweight spaceship, c/2", "John Conway, 1970", "3b2o$bo4bo$o$o5bo$6o"),
        built_in("loafer", "Spaceship, c/7", "Josh Ball, 2013",
                 "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o"),
        built_in("copperhead", "Spaceship, c/10", "zdr, 2016",
                 "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o"),
        built_in("block", "Still life", "Conway's group, about 1970", "2o$2o"),
        built_in("beehive", "Still life", "Conway's group, about 1970", "b2o$o2bo$b2o"),
        built_in("eater", "Still life that eats gliders", "Bill Gosper, 1971", "2o$obo$2bo$2b2o"),
        built_in("blinker", "Oscillator, period 2", "John Conway, 1970", "3o"),
        built_in("toad", "Oscillator, period 2", "Simon Norton, 1970", "b3o$3o"),
        built_in("beacon", "Oscillator, period 2", "John Conway, 1970", "2o$o$3bo$2b2o"),
        built_in("pulsar", "Oscillator, period 3", "John Conway, 1970",
                 "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
                 "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o"),
        built_in("figure-eight", "Oscillator, period 8", "Simon Norton, 1970", "3o$3o$3o$3b3o$3b3o$3b3o"),
        built_in("galaxy", "Oscillator, period 8", "Jan Kok, 1971",
                 "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o"),
        built_in("pentadecathlon", "Oscillator, period 15", "John Conway, 1970", "2bo4bo$2ob4ob2o$2bo4bo"),
        built_in("queen-bee-shuttle", "Oscillator, period 30", "Bill Gosper, 1970",
                 "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo"),
        built_in("gosper-gun", "Fires a glider every 30", "Bill Gosper, 1970",
                 "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
                 "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"),
        built_in("r-pentomino", "Settles at generation 1103", "Conway's group, about 1970", "b2o$2o$bo"),
        built_in("diehard", "Vanishes at generation 130", "discoverer unknown", "6bo$2o$bo3b3o"),
        built_in("acorn", "Settles at generation 5206", "Charles Corderman", "bo$3bo$2o2b3o"),
        built_in("rabbits", "Settles at generation 17331", "Andrew Trevorrow, 1986", "o3b3o$3o2bo$bo"),
    };
    return patterns;
}

}  // namespace life
