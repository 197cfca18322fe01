#include "core/text/file_kinds.hpp"

#include "core/errors.hpp"

#include <magic.h>

#include <mutex>

namespace gridplay::core {

namespace {

std::string ask_libmagic(int flags, std::string_view bytes) {
    // These take up to 20 ms, and tell only one sort of plain text from another.
    constexpr int needless_checks = MAGIC_NO_CHECK_TEXT | MAGIC_NO_CHECK_CSV | MAGIC_NO_CHECK_JSON;
    static magic_set* const magic = magic_open(MAGIC_NONE);
    static const bool is_loaded = magic_load(magic, nullptr) == 0;
    static std::mutex mutex;
    const std::scoped_lock lock{mutex};
    if (!is_loaded) throw MachineError("libmagic's list of file formats is missing");
    magic_setflags(magic, flags | needless_checks);
    const char* answer = magic_buffer(magic, bytes.data(), bytes.size());
    return answer != nullptr ? answer : std::string{unknown_file_type};
}

} // namespace

FileKind kind_of_file(std::string_view bytes) {
    constexpr std::size_t sample_size = 8192;
    const std::string_view sample = bytes.substr(0, sample_size);
    FileKind kind{ask_libmagic(MAGIC_MIME_TYPE, sample), ""};
    if (kind.type == unknown_file_type) return kind;
    // After the first comma come details, such as a picture's size.
    const std::string description = ask_libmagic(MAGIC_NONE, sample);
    kind.name = description.substr(0, description.find(','));
    return kind;
}

std::string charset_of(std::string_view bytes) {
    constexpr int other_checks = MAGIC_NO_CHECK_SOFT | MAGIC_NO_CHECK_TAR | MAGIC_NO_CHECK_CDF;
    return ask_libmagic(MAGIC_MIME_ENCODING | other_checks, bytes.substr(0, charset_sample_size));
}

} // namespace gridplay::core
