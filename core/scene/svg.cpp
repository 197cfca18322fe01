#include "core/scene/svg.hpp"

#include "core/system/seal.hpp"
#include "core/text/escape.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <set>

namespace gridplay::core {

namespace {

std::string number(float value) {
    std::string text = with_decimals(value, 2);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string attribute(std::string_view name, std::string_view value) {
    return concat(' ', name, "=\"", value, '"');
}

std::string attribute(std::string_view name, float value) {
    return attribute(name, number(value));
}

std::string box_attributes(Rect box, float radius) {
    return attribute("x", box.x) + attribute("y", box.y) + attribute("width", box.width) +
           attribute("height", box.height) +
           (radius > 0 ? attribute("rx", std::min({radius, box.width / 2, box.height / 2})) : "");
}

std::string paint(const Shape& shape) {
    std::string hex = "#";
    for (const unsigned channel : {shape.color.red, shape.color.green, shape.color.blue}) {
        hex += concat("0123456789abcdef"[channel / 16], "0123456789abcdef"[channel % 16]);
    }
    const std::string opacity =
        shape.color.alpha < 255 ? attribute("opacity", static_cast<float>(shape.color.alpha) / 255) : "";
    if (shape.stroke == 0 || shape.kind == GP_SHAPE_TEXT || shape.kind == GP_SHAPE_POLYGON)
        return attribute("fill", hex) + opacity;
    return attribute("fill", "none") + attribute("stroke", hex) + attribute("stroke-width", shape.stroke) +
           opacity;
}

std::string points_attribute(const Shape& shape) {
    std::vector<std::string> points;
    points.reserve(shape.points.size());
    for (const Point point : shape.points) points.push_back(number(point.x) + ',' + number(point.y));
    return attribute("points", join(points, " "));
}

std::string base64(const std::string& bytes) {
    namespace iterators = boost::archive::iterators;
    using Encoder =
        iterators::base64_from_binary<iterators::transform_width<std::string::const_iterator, 6, 8>>;
    return std::string{Encoder{bytes.begin()}, Encoder{bytes.end()}}.append((3 - bytes.size() % 3) % 3, '=');
}

/// The picture at the width that it is drawn, and small enough for libxml2, which refuses an attribute of 10
/// MB.
std::string data_link(const Picture& picture, double drawn_width) {
    constexpr double most_embedded_pixels = 1.5e6;
    const double scale =
        std::min(drawn_width / picture.size.width, std::sqrt(most_embedded_pixels / picture.size.area()));
    return "data:image/png;base64," + base64(encode_png(shrunk(picture, scale)));
}

std::string text_element(const Shape& shape) {
    // The viewer picks the font, so a text is fitted by a typical letter's width and centred by a capital's
    // height.
    constexpr float letter_width = 0.62F;
    constexpr float capital_height = 0.727F;
    const float size = std::min(
        shape.box.height, shape.box.width / (letter_width * static_cast<float>(columns_of(shape.text))));
    const auto align = static_cast<std::size_t>(shape.align);
    return concat(
        "<text", attribute("x", std::array{shape.box.center().x, shape.box.x, shape.box.right()}[align]),
        attribute("y", shape.box.center().y + size * capital_height / 2), attribute("font-size", size),
        attribute("font-weight", std::array{"700", "600", "400"}[static_cast<std::size_t>(shape.weight)]),
        attribute("text-anchor", std::array{"middle", "start", "end"}[align]), paint(shape), '>',
        xml_escaped(shape.text), "</text>");
}

class Writer {
public:
    std::string element(const Shape& shape) {
        // An SVG stroke straddles its path, and a scene's lies inside its box.
        const Rect path = shape.box.inset(shape.stroke / 2);
        switch (shape.kind) {
        case GP_SHAPE_RECT:
            return concat("<rect", box_attributes(path, shape.radius - shape.stroke / 2), paint(shape), "/>");
        case GP_SHAPE_ELLIPSE:
            return concat("<ellipse", attribute("cx", path.center().x), attribute("cy", path.center().y),
                          attribute("rx", path.width / 2), attribute("ry", path.height / 2), paint(shape),
                          "/>");
        case GP_SHAPE_POLYGON: return concat("<polygon", points_attribute(shape), paint(shape), "/>");
        case GP_SHAPE_LINE:
            return concat("<polyline", points_attribute(shape), paint(shape),
                          R"( stroke-linecap="round" stroke-linejoin="round"/>)");
        case GP_SHAPE_TEXT: return text_element(shape);
        case GP_SHAPE_IMAGE: return image_element(shape);
        case GP_SHAPE_CLIP: return open_clip(shape);
        default: return "</g>";
        }
    }

private:
    std::string open_clip(const Shape& shape) {
        const std::string id = concat("clip", ++clips_);
        return concat("<clipPath", attribute("id", id), "><rect", box_attributes(shape.box, shape.radius),
                      "/></clipPath><g", attribute("clip-path", "url(#" + id + ')'), '>');
    }

    std::string image_element(const Shape& shape) {
        const Picture& picture = *shape.picture;
        const std::string id = concat("picture", picture.id);
        const Rect pixels = rect_of(picture.size);
        const Point whole{shape.box.width / shape.source.width, shape.box.height / shape.source.height};
        std::string text;
        if (embedded_.insert(picture.id).second) {
            text = concat("<defs><image", attribute("id", id), box_attributes(pixels, 0),
                          attribute("preserveAspectRatio", "none"),
                          attribute("xlink:href", data_link(picture, whole.x)), "/></defs>");
        }
        const std::string matrix = concat("matrix(", whole.x / pixels.width, " 0 0 ", whole.y / pixels.height,
                                          ' ', number(shape.box.x - shape.source.x * whole.x), ' ',
                                          number(shape.box.y - shape.source.y * whole.y), ')');
        return concat(text, open_clip(shape), "<use", attribute("xlink:href", '#' + id),
                      attribute("transform", matrix),
                      attribute("opacity", static_cast<float>(shape.color.alpha) / 255), "/></g>");
    }

    int clips_ = 0;
    std::set<std::uint32_t> embedded_;
};

} // namespace

std::string board_as_svg(const Puzzle& puzzle, const BoardView& view, const Theme& theme) {
    constexpr float margin = 12;
    const Rect bounds = puzzle.standing(view.state).bounds;
    const float unit = std::clamp(960 / std::max(bounds.width, bounds.height), 16.0F, 96.0F);
    const Rect page{0, 0, bounds.width * unit + 2 * margin, bounds.height * unit + 2 * margin};
    Scene scene{
        {.kind = GP_SHAPE_RECT, .color = theme.resolve(colors::surface.abi()), .box = page, .radius = 16}};
    record_board(scene, theme, Transform::fitting(bounds, page.inset(margin)), puzzle, view);

    std::string svg =
        concat(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")",
               attribute("width", page.width), attribute("height", page.height),
               attribute("viewBox", concat("0 0 ", number(page.width), ' ', number(page.height))),
               attribute("font-family", "Inter, sans-serif"), ">\n<title>", xml_escaped(puzzle.info().name),
               "</title>\n");
    Writer writer;
    for (const Shape& shape : scene) svg.append(writer.element(shape)) += '\n';
    return sealed(concat(svg, "<!-- ", blank_seal, " -->\n</svg>\n"));
}

} // namespace gridplay::core
