#include "core/picture/headers.hpp"

#include <libexif/exif-data.h>

#include <memory>
#include <vector>

namespace gridplay::core {

namespace {

using namespace std::string_view_literals;

constexpr std::string_view exif_start = "Exif\0\0"sv;

std::size_t big_endian(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) number = number * 256 + static_cast<unsigned char>(byte);
    return number;
}

struct JpegSegment {
    std::size_t marker;
    std::string_view body;
};

/// Those before the pixels. Empty for any other file.
std::vector<JpegSegment> jpeg_segments(std::string_view file) {
    constexpr std::size_t start_of_scan = 0xDA;
    constexpr std::size_t most_segments = 4096;
    std::vector<JpegSegment> segments;
    if (!file.starts_with("\xFF\xD8")) return segments;
    for (file.remove_prefix(2);
         file.size() >= 4 && file.front() == '\xFF' && segments.size() < most_segments;) {
        const std::size_t marker = big_endian(file.substr(1, 1));
        const std::size_t length = big_endian(file.substr(2, 2));
        if (marker == 0xFF) { // Padding.
            file.remove_prefix(1);
            continue;
        }
        if (marker == start_of_scan || length < 2 || length + 2 > file.size()) break;
        segments.push_back({marker, file.substr(4, length - 2)});
        file.remove_prefix(length + 2);
    }
    return segments;
}

/// libexif's own loader knows no PNG, and can miss a JPEG's block when XMP comes first.
std::string exif_block(std::string_view file) {
    constexpr std::size_t application_1 = 0xE1;
    for (const JpegSegment& segment : jpeg_segments(file)) {
        if (segment.marker == application_1 && segment.body.starts_with(exif_start))
            return std::string{segment.body};
    }
    if (!file.starts_with("\x89PNG")) return "";
    // A chunk is a length, a name, a body and a checksum.
    for (std::size_t at = 8; at + 12 <= file.size(); at += 12 + big_endian(file.substr(at, 4))) {
        if (file.substr(at + 4, 4) != "eXIf") continue;
        const std::string_view body = file.substr(at + 8, big_endian(file.substr(at, 4)));
        return std::string{body.starts_with(exif_start) ? "" : exif_start}.append(body);
    }
    return "";
}

std::optional<std::string> undecodable_jpeg(std::string_view file) {
    for (const auto& [marker, body] : jpeg_segments(file)) {
        // Among C0 to CF, those that are not tables start a frame, and their low bits say how it is coded.
        const bool starts_frame = marker / 16 == 0xC && (marker % 4 != 0 || marker == 0xC0);
        if (!starts_frame) continue;
        if (marker % 4 == 3) return "a lossless JPEG";
        if ((marker & 8U) != 0) return "an arithmetic-coded JPEG";
        if ((marker & 4U) != 0) return "a hierarchical JPEG";
        if (body.starts_with('\x0C')) return "a 12-bit JPEG";
    }
    return std::nullopt;
}

} // namespace

int orientation_of(std::string_view file) {
    const std::string block = exif_block(file);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data{
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                                static_cast<unsigned>(block.size())),
        &exif_data_unref};
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

std::optional<std::string> undecodable_kind(std::string_view file) {
    if (file.starts_with("\xFF\xD8")) return undecodable_jpeg(file);
    constexpr std::size_t bmp_compression = 30;
    if (file.starts_with("BM") && file.size() > bmp_compression && file[14] >= 40) {
        if (file[bmp_compression] == 1 || file[bmp_compression] == 2) return "a run-length BMP";
    }
    return std::nullopt;
}

} // namespace gridplay::core
