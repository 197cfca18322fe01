#pragma once

#include "core/system/files.hpp"

namespace gridplay::test {

using core::Path;

inline const Path source_folder = TEST_SOURCE_DIR;
inline const Path build_folder = TEST_BUILD_DIR;
inline const Path program = build_folder / "bin/gridplay";
inline const Path shipped_plugins = build_folder / "lib/gridplay/plugins";

/// A plugin that was built for the tests.
inline Path fixture(const std::string& name) {
    return build_folder / "tests/fixtures" / (name + ".so");
}

/// A new folder that is also the home, data, cache and temporary folder for as long as it lives.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }
    Path data() const { return path_ / "data/gridplay"; }

    /// Makes the folders on the way too.
    Path write(const Path& name, std::string_view bytes) const;
    Path copy(const Path& source, const Path& name) const;

private:
    Path temporary_folder_ = std::filesystem::temp_directory_path();
    Path path_;
};

std::string read_bytes(const Path& file);

} // namespace gridplay::test
