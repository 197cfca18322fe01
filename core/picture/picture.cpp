#include "core/picture/picture.hpp"

#include "core/errors.hpp"

#include <gridplay/text.hpp>

#include <libexif/exif-data.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

#include <atomic>
#include <cmath>
#include <cstring>

namespace gridplay::core {

namespace {

constexpr int channels = 4;
constexpr int longest_side = 2048;
constexpr std::int64_t most_pixels = 100'000'000;
constexpr std::size_t largest_picture_file = std::size_t{400} << 20;

std::size_t bytes_for(Size size) {
    return static_cast<std::size_t>(size.area()) * channels;
}

/// 1 to 8, as EXIF numbers the turns and flips; 1 is upright.
int orientation_of(const Path& path) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data{exif_data_new_from_file(path.c_str()),
                                                                     &exif_data_unref};
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

Picture upright(Size size, const std::vector<std::uint8_t>& rgba, int orientation) {
    const bool transposed = orientation >= 5;
    const bool columns_reversed =
        orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool rows_reversed = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const Size turned = transposed ? Size{size.height, size.width} : size;
    std::vector<std::uint8_t> pixels(rgba.size());
    for (const Cell pixel : turned.cells()) {
        Cell source = transposed ? Cell{pixel.column, pixel.row} : pixel;
        if (columns_reversed) source.column = size.width - 1 - source.column;
        if (rows_reversed) source.row = size.height - 1 - source.row;
        std::memcpy(&pixels[static_cast<std::size_t>(turned.index_of(pixel)) * channels],
                    &rgba[static_cast<std::size_t>(size.index_of(source)) * channels], channels);
    }
    return {turned, std::move(pixels)};
}

/// A see-through tile would look like the gap, so the picture is laid on white.
void make_opaque(std::vector<std::uint8_t>& rgba) {
    for (std::size_t at = 0; at < rgba.size(); at += channels) {
        const int alpha = std::exchange(rgba[at + 3], 255);
        for (std::size_t color = at; color < at + 3; ++color)
            rgba[color] = static_cast<std::uint8_t>(255 - (255 - rgba[color]) * alpha / 255);
    }
}

} // namespace

Picture::Picture(Size pixels, std::vector<std::uint8_t> colors) : size(pixels), rgba(std::move(colors)) {
    static std::atomic<std::uint32_t> last_id = 0;
    id = ++last_id;
}

std::shared_ptr<const Picture> read_picture(const Path& path) {
    const auto refuse = [&](std::string_view cause) {
        return Error(concat("can't use ", path.string(), ": ", cause));
    };
    const std::string file = read_all(open_for_reading(path).number(), path.string(), largest_picture_file);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const auto length = static_cast<int>(file.size());

    Size size;
    int stored_channels = 0;
    const bool known = stbi_info_from_memory(bytes, length, &size.width, &size.height, &stored_channels) != 0;
    size.height = std::abs(size.height);
    if (!known && file.starts_with("\x89PNG"))
        throw refuse("it is damaged, or over the limit of 100 megapixels");
    if (!known) throw refuse("it is not a PNG, JPEG, BMP, GIF or TGA picture");
    if (std::int64_t{size.width} * size.height > most_pixels)
        throw refuse(concat("it is ", size, ", over the limit of 100 megapixels"));

    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded{
        stbi_load_from_memory(bytes, length, &size.width, &size.height, &stored_channels, channels),
        &stbi_image_free};
    if (!decoded || size.empty()) throw refuse("it is damaged, or there is too little memory to decode it");

    const double scale = std::min(1.0, static_cast<double>(longest_side) / std::max(size.width, size.height));
    const auto scaled = [scale](int side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    const Size kept{scaled(size.width), scaled(size.height)};
    std::vector<std::uint8_t> rgba(bytes_for(kept));
    if (kept == size) {
        std::memcpy(rgba.data(), decoded.get(), rgba.size());
    } else if (stbir_resize_uint8(decoded.get(), size.width, size.height, 0, rgba.data(), kept.width,
                                  kept.height, 0, channels) == 0) {
        throw refuse("there is too little memory to scale it");
    }
    make_opaque(rgba);
    return std::make_shared<const Picture>(upright(kept, rgba, orientation_of(path)));
}

std::shared_ptr<const Picture> load_picture(std::string_view option_text) {
    if (option_text == no_picture) return nullptr;
    if (option_text != built_in_picture) return read_picture(option_text);
    static const std::shared_ptr<const Picture> landscape = paint_landscape();
    return landscape;
}

std::string encode_png(const Picture& picture) {
    std::string png;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, picture.size.width, picture.size.height, channels,
                               picture.rgba.data(), 0) == 0) {
        throw MachineError("there is too little memory to encode the picture");
    }
    return png;
}

} // namespace gridplay::core
