#pragma once

#include "app/cli/command.hpp"
#include "core/plugin/option_values.hpp"

namespace gridplay::cli {

namespace flags {
inline const Flag force{"force", Flag::Takes::nothing, "",
                        "Replace the output file even if gridplay didn't write it"};
}

/// Where `--output` sends a picture or a PDF. It replaces only an empty file or one that gridplay wrote, or
/// with `--force` any file but an input. Anything else throws an `Error`.
class Output {
public:
    /// It refuses at once, before any long work. The options may name pictures, which are inputs too.
    Output(const Arguments& arguments, const core::OptionValues& options, const Console& console);

    void write(std::string_view bytes) const;

private:
    bool is_stream() const;
    void require_replaceable() const;

    core::Path path_;
    bool forced_;
    std::vector<core::Path> inputs_;
    const Console& console_;
};

} // namespace gridplay::cli
