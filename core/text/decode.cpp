#include "core/text/decode.hpp"

#include "core/errors.hpp"

#include <gridplay/text.hpp>

#include <iconv.h>

#include <array>
#include <cerrno>
#include <memory>

namespace gridplay::core {

namespace {

using namespace std::string_view_literals;

const char* wide_encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    // With no mark, plain characters show by their zero halves.
    if (bytes.size() < 4) return nullptr;
    if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return "UTF-16LE";
    if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return "UTF-16BE";
    return nullptr;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = utf8_length(text);
        if (length == 0) return false;
        text.remove_prefix(length);
    }
    return true;
}

std::string convert(std::string bytes, const char* encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw MachineError(concat("this system can't read ", encoding, " text"));
    const std::unique_ptr<void, decltype(&iconv_close)> converter{opened, &iconv_close};

    std::string text;
    char* in = bytes.data();
    std::size_t in_left = bytes.size();
    while (in_left > 0) {
        std::array<char, 1 << 14> chunk{};
        char* out = chunk.data();
        std::size_t out_left = chunk.size();
        if (iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) &&
            errno != E2BIG) {
            throw Error(
                concat("byte ", bytes.size() - in_left + 1, " is not valid text in UTF-8 or ", encoding));
        }
        text.append(chunk.data(), out);
    }
    return text;
}

} // namespace

std::size_t utf8_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return 1;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || first_character(text.substr(0, length)).size() != length) return 0;
    const char32_t code = code_point(text.substr(0, length));
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return code >= least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

bool is_wide_encoding(std::string_view bytes) {
    return wide_encoding_of(bytes) != nullptr;
}

std::string decode_text(std::string bytes) {
    if (const char* wide = wide_encoding_of(bytes)) bytes = convert(std::move(bytes), wide);
    if (bytes.starts_with("PK\x03\x04"))
        throw Error("this is a zipped file, such as a spreadsheet; save it as CSV or plain text");
    if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos)
        throw Error(concat("this is not text: byte ", zero + 1, " is zero"));
    if (!is_utf8(bytes)) bytes = convert(std::move(bytes), "WINDOWS-1252");
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

} // namespace gridplay::core
