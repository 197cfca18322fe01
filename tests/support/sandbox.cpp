#include "tests/support/sandbox.hpp"

#include <cstdlib>

namespace gridplay::test {

Sandbox::Sandbox() {
    std::string name = temporary_folder_ / "gridplay-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("can't make a temporary folder");
    path_ = name;
    std::filesystem::create_directory(path_ / ".tmp");
    setenv("TMPDIR", (path_ / ".tmp").c_str(), 1);
    setenv("HOME", path_.c_str(), 1);
    setenv("XDG_DATA_HOME", (path_ / "data").c_str(), 1);
    setenv("XDG_CACHE_HOME", (path_ / "cache").c_str(), 1);
    unsetenv("GRIDPLAY_PLUGIN_PATH");
    unsetenv("DISPLAY");
}

Sandbox::~Sandbox() {
    setenv("TMPDIR", temporary_folder_.c_str(), 1);
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Sandbox::write(const Path& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    core::write_file(path_ / name, bytes);
    return path_ / name;
}

Path Sandbox::copy(const Path& source, const Path& name) const {
    return write(name, read_bytes(source));
}

std::string read_bytes(const Path& file) {
    return core::read_whole_file(file);
}

} // namespace gridplay::test
