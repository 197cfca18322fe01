#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace gridplay::core {
struct Interruption;
}

namespace gridplay::ui {
struct Launch;
}

namespace gridplay::cli {

/// Scripts depend on these numbers.
enum class Exit : std::uint8_t { done = 0, answer_is_no = 1, bad_input = 2, limit_reached = 3, machine = 4 };

/// The world that a command runs in, which tests replace.
struct Console {
    int input = 0; ///< A file descriptor.
    std::ostream& out;
    std::ostream& err;
    bool shows_progress = false;
    /// Turns Ctrl+C from an abrupt end into a flag, so that a search can give its best answer first.
    std::function<const std::atomic<bool>*()> catch_interrupt{};
    std::function<void(ui::Launch)> open_window{};
    /// Set if this run takes the place of a window that a plugin's fault has ended.
    const core::Interruption* interruption = nullptr;

    /// One line on standard error, whatever the message holds.
    void complain(std::string_view message) const;
};

struct Flag {
    enum class Takes : std::uint8_t { nothing, value, values };

    std::string name;
    Takes takes;
    std::string value_name;
    std::string help;
    char letter = '\0';
};

/// A command line, checked against a command's flags. A value that is wrong throws an `Error` with the range.
class Arguments {
public:
    Arguments(const std::vector<std::string>& words, const std::vector<Flag>& flags,
              std::size_t most_operands);

    const std::vector<std::string>& operands() const { return operands_; }
    bool has(const std::string& flag) const { return values_.contains(flag); }
    std::optional<std::string> text(const std::string& flag) const;
    std::vector<std::string> texts(const std::string& flag) const;
    std::optional<std::uint64_t> number(const std::string& flag, std::uint64_t least,
                                        std::uint64_t most) const;
    std::optional<double> seconds(const std::string& flag) const;

    /// Throws if more than one of these is given.
    void allow_one_of(const std::vector<std::string>& flags) const;

private:
    std::map<std::string, std::vector<std::string>> values_;
    std::vector<std::string> operands_;
};

struct Command {
    std::string name;
    std::string usage; ///< What follows the name.
    std::string summary;
    std::vector<Flag> flags;
    std::size_t most_operands = 0;
    Exit (*run)(const Arguments&, const Console&) = nullptr;
    std::string example{};
};

Command play_command();
Command list_command();
Command info_command();
Command new_command();
Command levels_command();
Command solve_command();
Command hint_command();
Command rate_command();
Command review_command();
Command apply_command();
Command render_command();
Command print_command();
Command games_command();
Command records_command();
Command plugin_new_command();
Command plugin_check_command();

/// Runs a whole command line, less the program's name, and turns every failure into a message and an exit
/// code.
Exit run(std::vector<std::string> words, const Console& console);

} // namespace gridplay::cli
