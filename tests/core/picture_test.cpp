#include "core/picture/picture.hpp"
#include "core/scene/svg.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>
#include <stb/stb_image_write.h>

namespace gridplay::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string exif_with_orientation(int orientation) {
    return "MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + static_cast<char>(orientation) +
           "\0\0\0\0\0\0"s;
}

/// 32 by 16 and black, with a white top left quarter.
std::string jpeg_with_orientation(int orientation) {
    const Size size{32, 16};
    std::vector<std::uint8_t> grey;
    for (const Cell pixel : size.cells()) grey.push_back(pixel.row < 8 && pixel.column < 16 ? 255 : 0);
    std::string jpeg;
    const auto append = [](void* text, void* data, int length) {
        static_cast<std::string*>(text)->append(static_cast<char*>(data), static_cast<std::size_t>(length));
    };
    stbi_write_jpg_to_func(append, &jpeg, size.width, size.height, 1, grey.data(), 95);
    return jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0"s + exif_with_orientation(orientation));
}

TEST(Picture, IsTurnedByItsExifTag) {
    const Sandbox sandbox;
    // Where EXIF puts the stored picture's first row and column, for each of its eight values.
    const std::array<Cell, 8> white_quarter{{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const auto picture =
            core::read_picture(sandbox.write("photo.jpg", jpeg_with_orientation(orientation)));
        const Size size = picture->size;
        EXPECT_EQ(size, (orientation <= 4 ? Size{32, 16} : Size{16, 32}));
        for (const Cell quarter : Size{2, 2}.cells()) {
            const Cell pixel{(2 * quarter.row + 1) * size.height / 4,
                             (2 * quarter.column + 1) * size.width / 4};
            const bool white = picture->rgba[4 * static_cast<std::size_t>(size.index_of(pixel))] > 128;
            EXPECT_EQ(white, quarter == white_quarter[static_cast<std::size_t>(orientation - 1)])
                << orientation;
        }
    }
}

TEST(Picture, ItsTagIsFoundInAPngAndAfterXmp) {
    const Sandbox sandbox;
    constexpr std::size_t after_png_header = 33;
    std::string png = core::encode_png({{4, 2}, std::vector<std::uint8_t>(32, 255)});
    png.insert(after_png_header, "\0\0\0\x1A"s + "eXIf" + exif_with_orientation(6) + "\0\0\0\0"s);
    EXPECT_EQ(core::read_picture(sandbox.write("photo.png", png))->size, (Size{2, 4}));
    for (int length = 1000; length < 1040; ++length) {
        std::string xmp = "\xFF\xE1"s + static_cast<char>(length / 256) + static_cast<char>(length % 256) +
                          "http://ns.adobe.com/xap/1.0/";
        xmp.resize(static_cast<std::size_t>(length) + 2, ' ');
        const Path file = sandbox.write("photo.jpg", jpeg_with_orientation(6).insert(2, xmp));
        EXPECT_EQ(core::read_picture(file)->size, (Size{16, 32})) << length;
    }
}

TEST(Picture, AVariantThatCanNotBeDecodedIsNamed) {
    const Sandbox sandbox;
    const auto with_frame = [](char marker) {
        std::string jpeg = jpeg_with_orientation(1);
        jpeg[jpeg.find("\xFF\xC0") + 1] = marker;
        return jpeg;
    };
    for (const auto& wrong :
         {std::pair{with_frame('\xC9'), "arithmetic"}, std::pair{with_frame('\xC3'), "lossless"},
          std::pair{"RIFF\0\0\0\0WEBPVP8 "s, "image/webp"},
          std::pair{"\0\0\0\x18"s + "ftypheic", "image/heic"}}) {
        EXPECT_THAT(failure_of([&] { core::read_picture(sandbox.write("photo", wrong.first)); }),
                    HasSubstr(wrong.second));
    }
}

TEST(Picture, AnSvgHoldsItAtTheSizeThatItIsDrawn) {
    std::vector<std::uint8_t> noise(std::size_t{2048} * 1536 * 4);
    Rng rng{1};
    for (std::uint8_t& byte : noise) byte = static_cast<std::uint8_t>(rng.below(256));
    const TextPuzzle tiles{"fifteen"};
    core::OptionValues options = tiles.options("");
    options.set_picture("picture", std::make_shared<const core::Picture>(Size{2048, 1536}, noise));
    const std::string svg =
        core::board_as_svg(*tiles.puzzle(), {tiles->parse("1 2/0 3"), options}, core::Theme::light());
    EXPECT_THAT(svg, HasSubstr("data:image/png"));
    EXPECT_LT(svg.size(), 400'000U);
}

TEST(Picture, ALargeOneIsScaledDownAndKeepsItsShape) {
    const Sandbox sandbox;
    const core::Picture wide{{4096, 64}, std::vector<std::uint8_t>(std::size_t{4096} * 64 * 4, 200)};
    EXPECT_EQ(core::read_picture(sandbox.write("wide.png", core::encode_png(wide)))->size, (Size{2048, 32}));
}

TEST(Picture, ItsSizeIsCheckedBeforeItIsDecoded) {
    const Sandbox sandbox;
    const std::string header_only = "GIF89a\x30\x75\x30\x75\0\0\0"s;
    EXPECT_THAT(failure_of([&] { core::read_picture(sandbox.write("huge.gif", header_only)); }),
                HasSubstr("30000x30000, over the limit"));
}

TEST(Picture, AnUnreadableFileIsNamed) {
    const Sandbox sandbox;
    EXPECT_THAT(failure_of([&] { core::read_picture(sandbox.write("note.png", "hello")); }),
                HasSubstr("note.png: it is not a PNG"));
    EXPECT_THAT(failure_of([&] { core::read_picture(sandbox / "gone.png"); }),
                HasSubstr("gone.png: No such file"));
}

double luminance(core::Rgba color) {
    const auto linear = [](double byte) {
        return byte <= 10 ? byte / 255 / 12.92 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

TEST(Theme, TextHasAContrastOfAtLeastFourAndAHalf) {
    std::vector<std::pair<Color, Color>> pairs{
        {colors::on_accent, colors::accent}, {colors::ink, colors::lit}, {colors::white, colors::badge}};
    for (const Color ink : {colors::text, colors::muted_text, colors::accent, colors::good, colors::bad}) {
        for (const Color ground : {colors::background, colors::surface, colors::cell})
            pairs.emplace_back(ink, ground);
    }
    for (int index = 0; index < GP_PALETTE_SIZE; ++index)
        pairs.emplace_back(colors::ink, Color::palette(index));
    for (const core::Theme& theme : {core::Theme::dark(), core::Theme::light()}) {
        for (const auto& [ink, ground] : pairs) {
            const double ratio = (luminance(theme.resolve(ink.abi())) + 0.05) /
                                 (luminance(theme.resolve(ground.abi())) + 0.05);
            EXPECT_GE(std::max(ratio, 1 / ratio), 4.5) << ink.abi().value << " on " << ground.abi().value;
        }
    }
}

} // namespace
} // namespace gridplay::test
