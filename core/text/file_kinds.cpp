#include "core/text/file_kinds.hpp"

#include <array>

namespace gridplay::core {

std::optional<FileKind> kind_of_file(std::string_view bytes) {
    using namespace std::string_view_literals;
    struct Signature {
        std::size_t offset;
        std::string_view bytes;
        FileKind kind;
    };
    constexpr std::string_view save_as_text = "save it as CSV or plain text";
    constexpr std::string_view unpack = "unpack it first";
    static constexpr std::array<Signature, 18> signatures{{
        {0,
         "PK\x03\x04",
         {"a zipped file, such as a spreadsheet", "unpack it, or save it as CSV or plain text"}},
        {0, "\xD0\xCF\x11\xE0", {"an Excel or Word file", save_as_text}},
        {0, "{\\rtf", {"an RTF document", save_as_text}},
        {0, "%PDF-", {"a PDF"}},
        {0, "\x1F\x8B", {"a gzip file", unpack}},
        {0, "7z\xBC\xAF", {"a 7z archive", unpack}},
        {0, "Rar!\x1A", {"a RAR archive", unpack}},
        {0, "\x93NUMPY", {"a NumPy array", "print it, or save it with savetxt"}},
        {0, "\x89PNG", {"a PNG picture"}},
        {0, "\xFF\xD8\xFF", {"a JPEG picture"}},
        {0, "GIF87a", {"a GIF picture"}},
        {0, "GIF89a", {"a GIF picture"}},
        {0, "II*\0"sv, {"a TIFF picture"}},
        {0, "MM\0*"sv, {"a TIFF picture"}},
        {8, "WEBPVP8", {"a WebP picture"}},
        {4, "ftyphei", {"a HEIC picture"}},
        {4, "ftypmif1", {"a HEIC picture"}},
        {4, "ftypavi", {"an AVIF picture"}},
    }};
    for (const Signature& signature : signatures) {
        if (bytes.size() > signature.offset && bytes.substr(signature.offset).starts_with(signature.bytes))
            return signature.kind;
    }
    return std::nullopt;
}

} // namespace gridplay::core
