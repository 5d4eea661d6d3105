#include "life/error.hpp"
#include "pictures/encoders.hpp"

#ifdef LIFE_HAS_GIF

#include <gif_lib.h>
#include <memory>

namespace life::pictures {
namespace {

int append_bytes(GifFileType* gif, const GifByteType* data, int size) {
    static_cast<std::string*>(gif->UserData)->append(data, data + size);
    return size;
}

void expect_ok(int result) {
    if (result != GIF_OK) {
        throw Error("cannot make the GIF");
    }
}

void put_header(GifFileType* gif, const Canvas& canvas) {
    std::array<GifColorType, 4> colours{};  // A GIF's palette has a power of two.
    for (std::size_t index = 0; index < canvas.palette().size(); ++index) {
        const auto [red, green, blue] = canvas.palette().at(index);
        colours.at(index) = {red, green, blue};
    }
    const ColorMapObject map{4, 2, false, colours.data()};
    EGifSetGifVersion(gif, true);
    expect_ok(EGifPutScreenDesc(gif, static_cast<int>(canvas.pixels().width),
                                static_cast<int>(canvas.pixels().height), 8, PaletteIndex::dead, &map));
    const std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    expect_ok(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    expect_ok(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
    expect_ok(EGifPutExtensionBlock(gif, 3, loop_for_ever.data()));
    expect_ok(EGifPutExtensionTrailer(gif));
}

void put_frame(GifFileType* gif, std::vector<std::uint8_t> pixels, int frame_ms) {
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, frame_ms / 10, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    expect_ok(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
    expect_ok(EGifPutImageDesc(gif, 0, 0, gif->SWidth, gif->SHeight, false, nullptr));
    expect_ok(EGifPutLine(gif, pixels.data(), static_cast<int>(pixels.size())));
}

}  // namespace

std::string encode_gif(const Canvas& canvas, int frame_ms,
                       const std::function<void(const FrameSink&)>& for_each_frame) {
    std::string bytes;
    const auto finish = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
    std::unique_ptr<GifFileType, decltype(finish)> gif(EGifOpen(&bytes, append_bytes, nullptr), finish);
    expect_ok(gif ? GIF_OK : GIF_ERROR);
    put_header(gif.get(), canvas);
    for_each_frame([&](const std::vector<Position>& cells) {
        put_frame(gif.get(), canvas.paint_pixels(cells), frame_ms);
    });
    gif.reset();  // Writes the last byte.
    return bytes;
}

}  // namespace life::pictures

#else

std::string life::pictures::encode_gif(const Canvas& /*canvas*/, int /*frame_ms*/,
                                       const std::function<void(const FrameSink&)>& /*for_each_frame*/) {
    throw Error("this build cannot write GIF: install giflib (libgif-dev) and build again");
}

#endif
