#include "core/system/seal.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>

namespace gridplay::core {

namespace {

constexpr std::string_view seal_label = blank_seal.substr(0, blank_seal.find('0'));

std::string last_bytes_of(const Path& file) {
    constexpr std::uintmax_t room_for_a_seal = 256;
    std::string bytes(std::min(room_for_a_seal, std::filesystem::file_size(file)), '\0');
    std::ifstream stream{file, std::ios::binary};
    stream.seekg(-std::ssize(bytes), std::ios::end).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

} // namespace

std::string sealed(std::string bytes) {
    const std::string seal = fmt::format("{}{:016x}", seal_label, XXH3_64bits(bytes.data(), bytes.size()));
    bytes.replace(bytes.rfind(blank_seal), seal.size(), seal);
    return bytes;
}

bool has_unbroken_seal(const Path& file) {
    // Someone else's file may be huge.
    if (last_bytes_of(file).find(seal_label) == std::string::npos) return false;
    const std::string bytes = read_whole_file(file);
    const std::size_t place = bytes.rfind(seal_label);
    if (place == std::string::npos) return false;
    return sealed(std::string{bytes}.replace(place, blank_seal.size(), blank_seal)) == bytes;
}

} // namespace gridplay::core
