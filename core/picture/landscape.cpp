#include "core/picture/picture.hpp"

#include <gridplay/values/geometry.hpp>
#include <gridplay/values/rng.hpp>

#include <functional>

namespace gridplay::core {

namespace {

constexpr int side = 1024;
constexpr float pixel_width = 1.0F / side;
constexpr float shore = 0.7F;
constexpr Point sun{0.63F, 0.43F};

using Tone = std::array<float, 3>;

constexpr Tone tone(std::uint32_t hex) {
    return {static_cast<float>(hex >> 16U), static_cast<float>((hex >> 8U) & 255U),
            static_cast<float>(hex & 255U)};
}

Tone blend(Tone under, Tone over, float amount) {
    amount = std::clamp(amount, 0.0F, 1.0F);
    return {mix(under[0], over[0], amount), mix(under[1], over[1], amount), mix(under[2], over[2], amount)};
}

/// How much of a pixel a shape covers, from how far inside it the pixel is.
float coverage(float depth) {
    return depth / pixel_width + 0.5F;
}

/// Paints in units of the picture's side.
class Painting {
public:
    template <typename Shade>
    void shade(Rect area, Shade shade) {
        const Rect inside = area.inset(-2 * pixel_width).intersection({0, 0, 1, 1});
        const Cell first = cell_under(inside.corner() * side);
        const Cell last = cell_under(Point{inside.right(), inside.bottom()} * side);
        for (int row = first.row; row < last.row; ++row) {
            for (int column = first.column; column < last.column; ++column) {
                at({row, column}) = shade(center_of({row, column}) * pixel_width, at({row, column}));
            }
        }
    }

    Tone sample(Point point) {
        const Cell cell = cell_under(point * side);
        return at({std::clamp(cell.row, 0, side - 1), std::clamp(cell.column, 0, side - 1)});
    }

    void disc(Point center, float radius, Tone color, float opacity = 1) {
        shade(Rect::around(center, 2 * radius, 2 * radius), [&](Point point, Tone under) {
            return blend(under, color,
                         std::min(1.0F, coverage(radius - length_of(point - center))) * opacity);
        });
    }

    /// A triangle on its base; `lean` moves the tip sideways.
    void spire(Point foot, float half_width, float height, Tone color, float lean = 0) {
        shade({foot.x - half_width, foot.y - height, 2 * half_width, height}, [&](Point point, Tone under) {
            const float up = (foot.y - point.y) / height;
            const float depth = half_width * (1 - up) - std::abs(point.x - foot.x - lean * up);
            return blend(under, color, coverage(std::min(depth, foot.y - point.y)));
        });
    }

    /// Everything from a skyline down to `bottom`, fading into haze.
    void ridge(const std::function<float(float)>& skyline, float bottom, Tone crest, Tone haze) {
        std::vector<float> heights(side);
        for (std::size_t column = 0; column < heights.size(); ++column)
            heights[column] = skyline(static_cast<float>(column) * pixel_width);
        const float top = *std::min_element(heights.begin(), heights.end());
        shade({0, top, 1, bottom - top}, [&](Point point, Tone under) {
            const float depth = point.y - heights[static_cast<std::size_t>(point.x * side)];
            return depth < -pixel_width
                       ? under
                       : blend(under, blend(crest, haze, (point.y - top) / (bottom - top)), coverage(depth));
        });
    }

    std::vector<std::uint8_t> rgba() const {
        std::vector<std::uint8_t> bytes;
        bytes.reserve(4 * tones_.size());
        for (const Tone& color : tones_) {
            for (const float channel : color) bytes.push_back(static_cast<std::uint8_t>(channel));
            bytes.push_back(255);
        }
        return bytes;
    }

private:
    Tone& at(Cell cell) { return tones_[static_cast<std::size_t>(Size{side, side}.index_of(cell))]; }

    std::vector<Tone> tones_{static_cast<std::size_t>(side) * side};
};

void paint_sky(Painting& painting, Rng& rng) {
    painting.shade({0, 0, 1, shore}, [](Point point, Tone) {
        const float height = point.y + 0.12F * (point.x - 0.5F);
        const Tone sky = blend(blend(tone(0x1D2463), tone(0xB9508F), height / 0.34F), tone(0xFFB070),
                               (height - 0.3F) / 0.28F);
        const float from_sun = length_of(point - sun);
        const float ring = std::floor(from_sun / 0.075F);
        return blend(blend(sky, tone(0xFFD99A), 0.5F - 0.085F * ring), tone(0xFFF4D0),
                     coverage(0.105F - from_sun));
    });
    for (int star = 0; star < 70; ++star) {
        const Point place = center_of(rng.cell({side, side / 4})) * pixel_width;
        painting.disc(place, static_cast<float>(rng.between(1, 3)) * pixel_width, tone(0xFFFFFF),
                      1 - 3.5F * place.y);
    }
    const Point moon{0.135F, 0.125F};
    painting.shade(Rect::around(moon, 0.13F, 0.13F), [&](Point point, Tone under) {
        return blend(under, tone(0xFFF6DC),
                     coverage(std::min(0.062F - length_of(point - moon),
                                       length_of(point - moon - Point{0.03F, -0.015F}) - 0.055F)));
    });
}

void paint_balloon(Painting& painting, Point center, float radius, Tone stripe) {
    const Rect basket = Rect::around(center + Point{0, 1.62F * radius}, 0.34F * radius, 0.24F * radius);
    painting.shade(basket,
                   [&](Point point, Tone under) { return basket.contains(point) ? tone(0x3A2140) : under; });
    painting.shade(
        {center.x - radius, center.y - radius, 2 * radius, 2.4F * radius}, [&](Point point, Tone under) {
            const Point offset = (point - center) * (1 / radius);
            const float half_width = offset.y < 0.6F ? std::sqrt(std::max(1e-6F, 1 - offset.y * offset.y))
                                                     : 0.8F - 0.75F * (offset.y - 0.6F);
            const float depth = offset.y < 0.6F ? 1 - length_of(offset) : half_width - std::abs(offset.x);
            const float band = std::cos(offset.x / half_width * 8) * half_width * radius / 8;
            return blend(under, blend(tone(0xFFF1DC), stripe, coverage(band)), coverage(depth * radius));
        });
}

void paint_land(Painting& painting) {
    const auto peaks = [](float x, float frequency, float phase) {
        return std::abs(std::fmod(x * frequency + phase, 1.0F) - 0.5F);
    };
    painting.ridge(
        [&](float x) {
            return 0.33F + 0.2F * x + 0.3F * peaks(x, 2.1F, 0.08F) + 0.035F * peaks(x, 11, 0.3F);
        },
        shore, tone(0x5A3C8E), tone(0xE98A86));
    painting.ridge(
        [&](float x) {
            return 0.6F - 0.12F * x * x + 0.13F * peaks(x, 3.3F, 0.35F) + 0.02F * peaks(x, 17, 0);
        },
        shore, tone(0x2E2F6E), tone(0x7A4C8F));
    painting.shade({0, shore, 1, 1 - shore}, [&](Point point, Tone under) {
        const float out = point.y - shore;
        if (out < 0) return under;
        const float ripple = std::sin(std::sqrt(out) * 190) * out * 0.07F;
        return blend(painting.sample({point.x + ripple, shore - 3 * pixel_width - out * 1.5F}),
                     tone(0x17698C), 0.3F + out * 1.5F);
    });
}

void paint_foreground(Painting& painting, Rng& rng) {
    const auto bank = [](float x) { return 0.86F + 0.75F * x * x + 0.008F * std::sin(x * 30); };
    painting.ridge(bank, 1, tone(0x14424A), tone(0x0B2233));
    for (const float x : {0.04F, 0.11F, 0.19F, 0.27F, 0.34F}) {
        const float height = 0.26F - 0.4F * x + static_cast<float>(rng.below(40)) * pixel_width;
        for (const float tier : {0.0F, 0.25F, 0.5F})
            painting.spire({x, bank(x) + 0.01F - tier * height}, height * (0.22F - 0.2F * tier), height / 2,
                           tone(0x0F3340));
    }
    const Point boat{0.84F, 0.885F};
    painting.spire(boat + Point{-0.033F, -0.008F}, 0.03F, 0.125F, tone(0xFFF1DC), 0.03F);
    painting.spire(boat + Point{0.028F, -0.008F}, 0.025F, 0.095F, tone(0xFF7A6B), -0.025F);
    painting.shade({boat.x - 0.08F, boat.y, 0.16F, 0.026F}, [&](Point point, Tone under) {
        return blend(
            under, tone(0x2A1B3D),
            coverage(std::min(point.y - boat.y, 0.075F - std::abs(point.x - boat.x) - (point.y - boat.y))));
    });
}

} // namespace

std::shared_ptr<const Picture> paint_landscape() {
    Painting painting;
    Rng rng{15};
    paint_sky(painting, rng);
    paint_land(painting);
    paint_balloon(painting, {0.385F, 0.165F}, 0.062F, tone(0xF2554F));
    paint_balloon(painting, {0.865F, 0.2F}, 0.04F, tone(0x1FA6A0));
    paint_foreground(painting, rng);
    return std::make_shared<const Picture>(Size{side, side}, painting.rgba());
}

} // namespace gridplay::core
