// The commands for plugin authors.

#include "app/cli/common.hpp"
#include "core/check/check.hpp"
#include "core/errors.hpp"
#include "core/plugin/description.hpp"
#include "core/system/folders.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

namespace fs = std::filesystem;

using Replacements = std::vector<std::pair<std::string, std::string>>;

std::string replaced(std::string text, const Replacements& replacements) {
    for (const auto& [from, to] : replacements) {
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    }
    return text;
}

std::string shell_word(const std::string& text) {
    const bool plain = std::all_of(text.begin(), text.end(), [](char c) {
        return is_letter(c) || is_digit(c) || std::string_view{"/._-"}.find(c) != std::string_view::npos;
    });
    return plain ? text : concat('\'', replaced(text, {{"'", "'\\''"}}), '\'');
}

Exit scaffold(const Arguments& arguments, const Console& console) {
    const std::string name = first_operand(arguments).value_or("");
    if (!core::is_plain_name(name)) {
        throw Error(concat(
            "the name ", quote(name),
            " must be 1 to 64 lower-case letters, digits, '-' or '_': it is the puzzle's id and its folder"));
    }
    const std::string kind = arguments.text("kind").value_or("moves");
    if (kind != "moves" && kind != "logic") throw Error(core::unknown_name("kind", kind, {"moves", "logic"}));
    const core::Path source = core::beside_program(kind == "logic" ? "../share/gridplay/logic-template"
                                                                   : "../share/gridplay/template");
    if (!fs::is_directory(source))
        throw core::MachineError(concat("the project template is missing from ", source.string()));
    if (const core::PuzzlePtr taken = load_catalog(arguments, console).find(name)) {
        console.complain(concat("note: ", taken->path().string(), " has the id ", quote(name),
                                " too, and only the first found is used"));
    }
    std::error_code error;
    if (fs::exists(fs::symlink_status(name, error)))
        throw Error(concat(quote(name), " is already there, and nothing was changed"));
    if (!fs::create_directory(name, error))
        throw core::MachineError(concat("can't make the folder ", name, ": ", error.message()));

    const Replacements words{{"my-puzzle", name},
                             {"My puzzle", core::capitalized(replaced(name, {{"-", " "}, {"_", " "}}))}};
    for (const fs::directory_entry& entry : fs::directory_iterator{source}) {
        core::write_file(name / entry.path().filename(), replaced(core::read_text_file(entry.path()), words));
    }
    const std::string program = shell_word(core::beside_program("gridplay"));
    console.out << concat(
        "Wrote ", name, "/, with a working puzzle in ", kind == "logic" ? "plugin.cpp" : "puzzle.hpp",
        ". Next:\n\n  cd ", name,
        "\n  cmake -B build -DCMAKE_PREFIX_PATH=", shell_word(core::beside_program("..").parent_path()),
        "\n  cmake --build build\n  ", program, " plugin check build/", name, ".so\n  ", program,
        " --plugin-dir build --puzzle ", name, " --watch\n");
    return Exit::done;
}

Exit check(const Arguments& arguments, const Console& console) {
    constexpr double usual_limit = 20;
    const std::optional<std::string> file = first_operand(arguments);
    if (!file) throw Error("plugin check needs the PATH of a plugin's .so file");
    core::open_for_reading(*file);
    const bool sound = core::check_plugin(
        *file, arguments.seconds("time-limit").value_or(usual_limit), [&](const core::CheckResult& result) {
            constexpr std::array outcomes{"ok    ", "FAIL  ", "skip  ", "warn  "};
            console.out << core::printable(concat(
                               outcomes[static_cast<std::size_t>(result.outcome)], result.name,
                               result.detail.empty() ? "" : ": ",
                               result.outcome == core::CheckResult::Outcome::skipped ? "skipped, as " : "",
                               result.detail, result.reproduction.empty() ? "" : "\n      to reproduce: ",
                               result.reproduction))
                        << '\n'
                        << std::flush;
        });
    return sound ? Exit::done : Exit::answer_is_no;
}

} // namespace

Command plugin_new_command() {
    return {"plugin new",
            "NAME",
            "Write a working plugin project into the new folder NAME. NAME is also the puzzle's id",
            {{"kind", Flag::Takes::value, "KIND",
              "moves (the default), or logic for one that only states its rules"}},
            1,
            scaffold,
            "gridplay plugin new my-puzzle"};
}

Command plugin_check_command() {
    return {"plugin check",
            "PATH",
            "Check that a plugin keeps the SDK's rules. It runs the plugin's code, with your rights",
            {{"time-limit", Flag::Takes::value, "SECONDS",
              "How long one step of a check may take; the default is 20"}},
            1,
            check,
            "gridplay plugin check build/my-puzzle.so"};
}

} // namespace gridplay::cli
