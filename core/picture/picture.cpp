#include "core/picture/picture.hpp"

#include "core/errors.hpp"
#include "core/picture/headers.hpp"
#include "core/text/file_kinds.hpp"

#include <gridplay/text/text.hpp>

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

Size scaled_by(Size size, double scale) {
    const auto scaled = [scale](int length) {
        return std::max(1, static_cast<int>(std::lround(length * scale)));
    };
    return {scaled(size.width), scaled(size.height)};
}

std::vector<std::uint8_t> resized(const std::uint8_t* rgba, Size from, Size to) {
    if (from == to) return {rgba, rgba + bytes_for(from)};
    std::vector<std::uint8_t> pixels(bytes_for(to));
    if (stbir_resize_uint8(rgba, from.width, from.height, 0, pixels.data(), to.width, to.height, 0,
                           channels) == 0)
        throw std::bad_alloc{};
    return pixels;
}

std::optional<Size> stated_size(std::string_view file) {
    Size size;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                              &size.width, &size.height, nullptr) == 0)
        return std::nullopt;
    return Size{size.width, std::abs(size.height)};
}

/// The whole file, or only its start if that is no picture's.
std::string picture_bytes(const Path& path) {
    constexpr std::size_t enough_to_tell = 4096;
    const Descriptor file = open_for_reading(path);
    std::string bytes;
    while (bytes.size() < enough_to_tell && read_some(file.number(), bytes)) {
    }
    const bool size_comes_later = bytes.starts_with("\xFF\xD8") || bytes.starts_with("\x89PNG");
    if (!size_comes_later && !stated_size(bytes)) return bytes;
    // A pipe's length isn't known, so it takes more room on the way in.
    const std::size_t most = std::filesystem::is_regular_file(path) ? largest_picture_file : largest_file;
    return read_all(file.number(), path.string(), most, std::move(bytes));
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
    const std::string file = picture_bytes(path);
    if (const std::optional<std::string> kind = undecodable_kind(file))
        throw refuse(
            concat("it is ", *kind, ", which gridplay can't decode; save it as a PNG or an ordinary JPEG"));
    const std::optional<Size> stated = stated_size(file);
    if (!stated && file.starts_with("\x89PNG"))
        throw refuse("it is damaged, or over the limit of 100 megapixels");
    if (!stated && file.starts_with("\xFF\xD8")) throw refuse("it is a damaged JPEG");
    if (!stated) {
        const std::string kind = kind_of_file(file).type;
        throw refuse(concat("it is not a PNG, JPEG, BMP, GIF or TGA picture",
                            kind == unknown_file_type ? "" : " (" + kind + ')'));
    }
    if (std::int64_t{stated->width} * stated->height > most_pixels)
        throw refuse(concat("it is ", *stated, ", over the limit of 100 megapixels"));

    Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded{
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                              &size.width, &size.height, nullptr, channels),
        &stbi_image_free};
    if (!decoded || size.empty()) throw refuse("it is damaged, or there is too little memory to decode it");

    const Size kept =
        scaled_by(size, std::min(1.0, static_cast<double>(longest_side) / std::max(size.width, size.height)));
    std::vector<std::uint8_t> rgba = resized(decoded.get(), size, kept);
    make_opaque(rgba);
    return std::make_shared<const Picture>(upright(kept, rgba, orientation_of(file)));
}

Picture shrunk(const Picture& picture, double scale) {
    const Size size = scaled_by(picture.size, std::min(scale, 1.0));
    return {size, resized(picture.rgba.data(), picture.size, size)};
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
