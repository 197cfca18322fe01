#include "app/cli/command.hpp"
#include "app/cli/layout.hpp"
#include "core/errors.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using Words = std::vector<std::string>;

std::vector<Command> all_commands() {
    std::vector<Command> commands{
        play_command(),   list_command(),    info_command(),       new_command(),
        levels_command(), solve_command(),   hint_command(),       rate_command(),
        review_command(), apply_command(),   render_command(),     print_command(),
        games_command(),  records_command(), plugin_new_command(), plugin_check_command()};
    for (Command& command : commands) {
        command.flags.push_back(
            {"plugin-dir", Flag::Takes::values, "DIR", "Look for plugins here first; may be repeated"});
        command.flags.push_back({"help", Flag::Takes::nothing, "", "Show this help", 'h'});
    }
    return commands;
}

std::string help_for(const Command& command) {
    std::vector<TableRow> rows;
    rows.reserve(command.flags.size());
    for (const Flag& flag : command.flags) {
        rows.push_back({concat(flag.letter != '\0' ? concat('-', flag.letter, ", ") : "    ", "--", flag.name,
                               ' ', flag.value_name),
                        flag.help});
    }
    return concat("Usage: gridplay ", command.name, ' ', command.usage, "\n\n",
                  wrapped(core::as_sentence(command.summary)), "\n\n", table(rows, 2, true),
                  command.example.empty() ? "" : "\nExample: " + command.example + '\n');
}

std::string overview(const std::vector<Command>& commands) {
    std::vector<TableRow> rows;
    rows.reserve(commands.size());
    for (const Command& command : commands)
        rows.push_back({command.name, command.summary.substr(0, command.summary.find(". "))});
    return concat(
        "gridplay: grid puzzles to play, solve and extend\n\n"
        "Usage: gridplay [COMMAND] [FLAGS]\n\n",
        table(rows, 2, true),
        "\nWith no command it plays, as in 'gridplay --puzzle ID'. 'gridplay --list' is 'gridplay list'.\n"
        "'gridplay COMMAND --help' gives a command's flags, and 'gridplay --version' the version.\n\n"
        "Exit codes: 0 done, 1 the answer is no, 2 bad usage or input, 3 a limit was reached,\n"
        "4 the machine or a plugin is in the way.\n");
}

/// Whether the word is there as a flag, which it can't be after "--".
Words::iterator find_flag(Words& words, std::string_view flag) {
    const auto end = std::find(words.begin(), words.end(), "--");
    const auto found = std::find(words.begin(), end, flag);
    return found == end ? words.end() : found;
}

/// Removes and returns the words that name the command. Only `--plugin-dir` may come before them.
std::optional<std::string> take_command_name(Words& words, const std::vector<Command>& commands) {
    auto first = words.begin();
    while (first != words.end() && first->starts_with("--plugin-dir"))
        first += *first == "--plugin-dir" && first + 1 != words.end() ? 2 : 1;
    if (first == words.end() || first->starts_with('-')) {
        const auto list = find_flag(words, "--list");
        if (list == words.end()) return std::nullopt;
        words.erase(list);
        return "list";
    }
    std::string name = *first;
    first = words.erase(first);
    const bool is_group = std::any_of(commands.begin(), commands.end(), [&](const Command& command) {
        return command.name.starts_with(name + ' ');
    });
    if (is_group && first != words.end() && !first->starts_with('-')) {
        name += ' ' + *first;
        words.erase(first);
    }
    return name;
}

Exit dispatch(Words words, const Console& console) {
    const std::vector<Command> commands = all_commands();
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    if (find_flag(words, "--version") != words.end()) {
        console.out << "gridplay " GRIDPLAY_VERSION " (plugin ABI " << GP_ABI_VERSION << ")\n";
        return Exit::done;
    }
    const std::optional<std::string> name = take_command_name(words, commands);
    const bool wants_help =
        find_flag(words, "--help") != words.end() || find_flag(words, "-h") != words.end();
    const auto command = std::find_if(commands.begin(), commands.end(), [&](const Command& known) {
        return known.name == name.value_or("play");
    });
    if (wants_help && (!name || command == commands.end())) {
        console.out << overview(commands) << '\n' << help_for(commands.front());
        return Exit::done;
    }
    if (command == commands.end()) {
        Words names;
        for (const Command& known : commands) names.push_back(known.name);
        throw Error(core::unknown_name("command", name.value_or(""), names) +
                    " To play a puzzle, use --puzzle ID.");
    }
    if (!wants_help) return command->run(Arguments{words, command->flags, command->most_operands}, console);
    console.out << help_for(*command);
    return Exit::done;
}

} // namespace

void Console::complain(std::string_view message) const {
    std::string line = core::printable(message);
    std::replace(line.begin(), line.end(), '\n', ' ');
    err << "gridplay: " + line + '\n';
}

Exit run(std::vector<std::string> words, const Console& console) {
    try {
        const Exit exit = dispatch(std::move(words), console);
        if (!console.out.flush()) throw core::MachineError("can't write to standard output");
        return exit;
    } catch (const Error& error) {
        console.complain(error.what());
        return Exit::bad_input;
    } catch (const Stopped&) {
        console.complain("stopped");
        return Exit::limit_reached;
    } catch (const std::bad_alloc&) {
        console.complain("out of memory");
    } catch (const std::exception& error) {
        console.complain(error.what());
    }
    return Exit::machine;
}

} // namespace gridplay::cli
