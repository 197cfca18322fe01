#include "core/text/decode.hpp"

#include "core/errors.hpp"
#include "core/text/file_kinds.hpp"

#include <uniconv.h>
#include <unistr.h>

#include <cstdlib>
#include <memory>

namespace gridplay::core {

namespace {

using namespace std::string_view_literals;

/// No library's detection takes in UTF-16 and is also right on a text as short as a board.
const char* wide_encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    // With no mark, plain characters show by their zero halves.
    if (bytes.size() < 4) return nullptr;
    if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return "UTF-16LE";
    if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return "UTF-16BE";
    return nullptr;
}

/// A byte that means nothing in the encoding becomes U+FFFD, which a note can hold and a board can't.
std::string converted(std::string_view bytes, const char* encoding) {
    // Each of these can grow to three bytes.
    constexpr std::ptrdiff_t most_high_bytes = 8 << 20;
    if (std::count_if(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte >= 0x80; }) >
        most_high_bytes)
        throw Error(
            "this is not a text that gridplay reads: it is not UTF-8, and over 8 MiB of it is not ASCII");
    std::size_t length = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> text{
        u8_conv_from_encoding(encoding, iconveh_replacement_character, bytes.data(), bytes.size(), nullptr,
                              nullptr, &length),
        &std::free};
    if (!text)
        throw MachineError(
            concat("can't read ", encoding, " text: ", std::generic_category().message(errno)));
    return {text.get(), text.get() + length};
}

} // namespace

bool is_wide_encoding(std::string_view bytes) {
    return wide_encoding_of(bytes) != nullptr;
}

std::string decode_text(std::string bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    if (const std::optional<FileKind> kind = kind_of_file(bytes))
        throw Error(concat("this is ", kind->name, ", not plain text", kind->advice.empty() ? "" : "; ",
                           kind->advice));
    if (const char* wide = wide_encoding_of(bytes)) {
        if (bytes.size() % 2 != 0)
            throw Error(concat("the ", wide, " text is cut short at byte ", bytes.size()));
        bytes = converted(bytes, wide);
    }
    if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos)
        throw Error(concat("this is not text: byte ", zero + 1, " is zero"));
    const bool is_marked = bytes.starts_with(utf8_mark);
    if (is_marked) bytes.erase(0, utf8_mark.size());
    if (u8_check(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()) == nullptr) return bytes;
    // Spelt "UTF-8", it would only be checked again, and not mended.
    return converted(bytes, is_marked ? "UTF8" : "WINDOWS-1252");
}

} // namespace gridplay::core
