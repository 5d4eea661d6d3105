#include "kata/workspace/diff.hpp"

#include "life/error.hpp"
#include "system/files.hpp"
#include "system/temporary_folder.hpp"

namespace life::kata {

std::string diff_of(const DiffSide& before, const DiffSide& after, bool ignores_space, Processes& processes) {
    if (before.text == after.text) {
        return "";
    }
    const TemporaryFolder folder;
    write_scratch_file(folder / "before", before.text);
    write_scratch_file(folder / "after", after.text);
    const ProcessResult diff = processes.run(
        {{"diff", ignores_space ? "-uw" : "-u", "-L", before.label, "-L", after.label, "before", "after"},
         folder.path()});
    if (diff.code > 1) {
        throw Error("this needs the program diff: install diffutils");
    }
    return diff.output;
}

}  // namespace life::kata
