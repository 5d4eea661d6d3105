#include "life/error.hpp"
#include "pictures/encoders.hpp"

#ifdef LIFE_HAS_PNG

#include <png.h>

std::string life::pictures::encode_png(const Canvas& canvas, const std::vector<Position>& cells) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(canvas.pixels().width);
    image.height = static_cast<png_uint_32>(canvas.pixels().height);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = static_cast<png_uint_32>(canvas.palette().size());
    std::string bytes(PNG_IMAGE_PNG_SIZE_MAX(image), '\0');
    png_alloc_size_t size = bytes.size();
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, canvas.paint_pixels(cells).data(), 0,
                                  canvas.palette().data()) == 0) {
        throw Error(std::string("cannot make the PNG: ") + image.message);
    }
    return bytes.substr(0, size);
}

#else

std::string life::pictures::encode_png(const Canvas& /*canvas*/, const std::vector<Position>& /*cells*/) {
    throw Error("this build cannot write PNG: install libpng (libpng-dev) and build again, or write .svg");
}

#endif
