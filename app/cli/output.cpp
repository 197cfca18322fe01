#include "app/cli/output.hpp"

#include "core/errors.hpp"
#include "core/system/seal.hpp"

#include <fcntl.h>

namespace gridplay::cli {

Output::Output(const Arguments& arguments, const core::OptionValues& options, const Console& console)
    : path_(arguments.text("output").value_or("-")),
      forced_(arguments.has("force")), inputs_{concat("/proc/self/fd/", console.input),
                                               arguments.text("file").value_or("")},
      console_(console) {
    if (path_.empty()) throw Error("--output needs a file's name, or - for standard output");
    for (const core::OptionValues::Value& value : options.values()) {
        if (value.option.kind == Option::Kind::image) inputs_.emplace_back(value.text);
    }
    if (path_ != "-") require_replaceable();
}

/// A pipe or a device, or whatever the shell has opened for us.
bool Output::is_stream() const {
    std::error_code missing;
    return std::filesystem::is_other(path_, missing) || path_ == "/dev/stdout" || path_ == "/dev/stderr" ||
           path_.parent_path() == "/dev/fd" || path_.parent_path() == "/proc/self/fd";
}

void Output::require_replaceable() const {
    const auto refusal = [this](std::string_view cause) {
        return Error(concat(path_.string(), " is left as it was: ", cause));
    };
    std::error_code missing;
    if (std::filesystem::is_directory(path_, missing)) throw refusal("it is a folder");
    if (!std::filesystem::is_regular_file(path_, missing)) return;
    for (const core::Path& input : inputs_) {
        if (std::filesystem::equivalent(path_, input, missing))
            throw refusal("it is this command's input; choose another name");
    }
    if (forced_ || is_stream() || std::filesystem::is_empty(path_) || core::has_unbroken_seal(path_)) return;
    throw refusal("it is not a picture or a PDF as gridplay wrote it; choose another name, or add --force");
}

void Output::write(std::string_view bytes) const {
    if (path_ == "-") {
        console_.out << bytes;
    } else if (is_stream()) {
        const core::Descriptor stream{open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)};
        if (!stream || !core::write_all(stream.number(), bytes))
            throw core::MachineError(concat("can't write ", path_.string(), ": ", core::last_system_error()));
    } else {
        // The file may have appeared during the work.
        require_replaceable();
        core::write_file(path_, bytes);
    }
}

} // namespace gridplay::cli
