#pragma once

#include "kata_web/executor/steps.hpp"

// The command lines of clang, the linker and LLVM's other tools.

namespace life::kata {

/// A precompiled header, with the layers that it is built on. One with no layers stands for none.
struct LayeredHeader {
    /// The unit that it was made for.
    std::string unit{};
    /// The key of each layer's step, from the lowest.
    std::vector<std::string> layers{};
    /// The code that its layers have compiled, which a program must be linked with.
    std::vector<std::string> objects{};
    /// The system's headers that it includes, and the lesson's.
    std::set<std::string> outside{};
    Sources headers{};
    /// What each layer was compiled from. clang opens these again.
    Sources texts{};
    /// The size of the unit's object when this was made.
    std::size_t object_bytes = 0;
};

ToolStep compile_step(const Sources& files, const std::string& unit, BuildMode mode,
                      const LayeredHeader& header = {});

/// `layer` has the new layer's text, and not yet its key.
ToolStep precompile_step(const LayeredHeader& layer, bool compiles_code);
/// Compiles the code of the top layer.
ToolStep layer_object_step(const LayeredHeader& header);
/// The name in `texts` of the layer at that height.
std::string layer_name(std::size_t height);

ToolStep syntax_check_step(const Sources& files, const std::string& unit);
ToolStep syntax_tree_step(const Sources& files, const std::string& unit, const LayeredHeader& header);

ToolStep link_step(const std::vector<std::string>& objects, Product product, BuildMode mode);

/// Prints one name on each line.
ToolStep undefined_names_step(const std::string& object);
/// Prints "path:line:column" for each address in the program's code.
ToolStep symbolize_step(const std::string& program, const std::vector<std::size_t>& addresses);

}  // namespace life::kata
