#pragma once

#include <gridplay/drawing/canvas.hpp>

#include <optional>
#include <stdexcept>
#include <string_view>

namespace gridplay {

namespace detail {

/// An older host's struct ends sooner.
template <typename Struct, typename Field>
Field field_or_zero(const Struct& theirs, Field Struct::*field) {
    const auto offset =
        reinterpret_cast<const char*>(&(theirs.*field)) - reinterpret_cast<const char*>(&theirs);
    return static_cast<std::size_t>(offset) < theirs.struct_size ? theirs.*field : Field{};
}

} // namespace detail

/// A picture's pixels, which last as long as the call that gave the options.
struct ImagePixels {
    Size size;
    const std::uint8_t* rgba = nullptr;

    /// From 0 for black to 255 for white, as it looks on white paper.
    int brightness(Cell pixel) const {
        const std::uint8_t* color = rgba + std::ptrdiff_t{4} * size.index_of(pixel);
        const int gray = (54 * color[0] + 183 * color[1] + 19 * color[2]) / 256;
        return 255 - (255 - gray) * color[3] / 255;
    }
};

/// The values of the options that `Info` declares. The host has checked them.
class Options {
public:
    explicit Options(const gp_options& options) : options_(&options) {}

    /// An integer, or the place of a choice in its list.
    int number(const char* key) const { return static_cast<int>(value(key).number); }
    bool flag(const char* key) const { return value(key).number != 0; }
    std::string_view text(const char* key) const { return value(key).text; }

    std::optional<Image> image(const char* key) const {
        const gp_value& picture = value(key);
        if (picture.number == 0) return std::nullopt;
        return Image{static_cast<std::uint32_t>(picture.number), picture.image_aspect};
    }

    std::optional<ImagePixels> pixels(const char* key) const {
        const gp_value& picture = value(key);
        if (detail::field_or_zero(picture, &gp_value::image_pixels) == nullptr) return std::nullopt;
        return ImagePixels{from_abi(picture.image_size), picture.image_pixels};
    }

private:
    const gp_value& value(const char* key) const {
        const gp_value* found = options_->get(options_->self, key);
        if (found == nullptr) throw std::logic_error(concat("info() declares no option ", quote(key)));
        return *found;
    }

    const gp_options* options_;
};

/// The options that the user set along with a board or a list of moves. A default is never among them.
class GivenOptions {
public:
    GivenOptions() = default;
    explicit GivenOptions(const gp_options& options) : options_(&options) {}

    /// The text is a user's, and not one that the puzzle wrote and the host has stored.
    bool is_from_user() const { return options_ != nullptr; }

    std::optional<int> number(const char* key) const {
        const gp_value* given = find(key);
        return given != nullptr ? std::optional{static_cast<int>(given->number)} : std::nullopt;
    }

    std::optional<std::string_view> text(const char* key) const {
        const gp_value* given = find(key);
        return given != nullptr ? std::optional<std::string_view>{given->text} : std::nullopt;
    }

private:
    const gp_value* find(const char* key) const {
        return options_ != nullptr ? options_->get(options_->self, key) : nullptr;
    }

    const gp_options* options_ = nullptr;
};

} // namespace gridplay
