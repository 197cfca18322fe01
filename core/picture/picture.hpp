#pragma once

#include "core/system/files.hpp"

#include <gridplay/values/cell.hpp>

#include <memory>

namespace gridplay::core {

/// The words that an image option takes in place of a path.
inline constexpr std::string_view no_picture = "none";
inline constexpr std::string_view built_in_picture = "builtin";

struct Picture {
    Picture(Size pixels, std::vector<std::uint8_t> colors);

    std::uint32_t id; ///< The handle that plugins get. No two pictures share one.
    Size size;
    std::vector<std::uint8_t> rgba;

    float aspect() const { return static_cast<float>(size.width) / static_cast<float>(size.height); }
};

/// Reads a PNG, JPEG, BMP, GIF or TGA file, turned upright and no larger than a screen needs. Throws `Error`.
std::shared_ptr<const Picture> read_picture(const Path& path);

/// A landscape, drawn so that no two parts of it look alike.
std::shared_ptr<const Picture> paint_landscape();

/// The picture that an image option's text stands for; null for "none".
std::shared_ptr<const Picture> load_picture(std::string_view option_text);

/// A scale over 1 leaves its size as it is.
Picture shrunk(const Picture& picture, double scale);

std::string encode_png(const Picture& picture);

} // namespace gridplay::core
