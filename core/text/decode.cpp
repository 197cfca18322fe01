#include "core/text/decode.hpp"

#include "core/errors.hpp"
#include "core/text/file_kinds.hpp"

#include <uniconv.h>

#include <cstdlib>
#include <memory>

namespace gridplay::core {

namespace {

/// It reads Latin-1 too, which a long text may turn out to be.
constexpr const char* utf8 = "autodetect_utf8";

bool is_wide(std::string_view charset) {
    return charset.starts_with("utf-16") || charset.starts_with("utf-32");
}

/// libunistring's name for what libmagic has found.
std::string encoding_of(std::string_view bytes) {
    const std::string charset = charset_of(bytes);
    // Without "le" or "be", the mark is read and dropped.
    if (is_wide(charset)) return charset.substr(0, charset.size() - 2);
    const bool is_ascii_so_far = charset == "us-ascii" && bytes.size() > charset_sample_size;
    // One byte is "binary", and so is a text that ends in Ctrl+Z.
    return charset == "utf-8" || charset == "binary" || is_ascii_so_far ? utf8 : "WINDOWS-1252";
}

} // namespace

bool is_wide_encoding(std::string_view bytes) {
    return is_wide(charset_of(bytes));
}

void require_plain_text(std::string_view bytes) {
    const FileKind kind = kind_of_file(bytes);
    const bool is_written_in_ascii =
        kind.type == "application/pdf" || kind.type == "text/rtf" || kind.type == "image/svg+xml";
    // A board's first characters can be some format's signature by chance, but a board has no zero byte.
    const bool is_binary = bytes.find('\0') != std::string_view::npos && !is_wide_encoding(bytes);
    if (is_written_in_ascii || (is_binary && kind.type != unknown_file_type))
        throw Error(concat("this is not plain text (", kind.name, "); unpack it, or save it as CSV or text"));
}

std::string decode_text(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    const std::string encoding = encoding_of(bytes);
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos && !is_wide(encoding))
        throw Error(concat("this is not text: byte ", zero + 1,
                           " is zero, and it lacks the byte-order mark of UTF-16 or UTF-32"));
    if (is_wide(encoding) && bytes.size() % 2 != 0)
        throw Error(concat("the text is cut short at byte ", bytes.size(), ", in the middle of a character"));
    // Each of these can grow to three bytes.
    constexpr std::ptrdiff_t most_high_bytes = 8 << 20;
    const auto is_high = [](unsigned char byte) { return byte >= 0x80; };
    if (encoding != utf8 && std::count_if(bytes.begin(), bytes.end(), is_high) > most_high_bytes)
        throw Error(
            "this is not a text that gridplay reads: it is not UTF-8, and over 8 MiB of it is not ASCII");

    // A byte that means nothing in the encoding becomes U+FFFD, which a note can hold and a board can't.
    std::size_t length = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> converted{
        u8_conv_from_encoding(encoding.c_str(), iconveh_replacement_character, bytes.data(), bytes.size(),
                              nullptr, nullptr, &length),
        &std::free};
    if (!converted && !bytes.empty())
        throw Error(concat("the text can't be decoded: ", std::generic_category().message(errno)));
    return {converted.get(), converted.get() + length};
}

std::string decode_file(std::string_view bytes) {
    require_plain_text(bytes);
    return decode_text(bytes);
}

} // namespace gridplay::core
