#pragma once

#include <functional>
#include <string>

#include "pictures/canvas.hpp"

// Each gives the bytes of a file. PNG and GIF throw Error in a build that lacks their library.

namespace life::pictures {

std::string encode_svg(const Canvas& canvas, const std::vector<Position>& cells);
std::string encode_png(const Canvas& canvas, const std::vector<Position>& cells);

using FrameSink = std::function<void(const std::vector<Position>& cells)>;

/// An animation that loops for ever, of the frames that `for_each_frame` hands to its sink.
std::string encode_gif(const Canvas& canvas, int frame_ms,
                       const std::function<void(const FrameSink&)>& for_each_frame);

}  // namespace life::pictures
