#include "app/cli/command.hpp"
#include "core/text/wording.hpp"

#include <gridplay/text/error.hpp>

#include <boost/program_options/errors.hpp>
#include <boost/program_options/parsers.hpp>

namespace gridplay::cli {

namespace {

namespace po = boost::program_options;

po::options_description describe(const std::vector<Flag>& flags) {
    po::options_description description;
    for (const Flag& flag : flags) {
        const std::string names = flag.letter == '\0' ? flag.name : concat(flag.name, ',', flag.letter);
        if (flag.takes == Flag::Takes::nothing) {
            description.add_options()(names.c_str(), "");
        } else {
            description.add_options()(names.c_str(), po::value<std::string>(), "");
        }
    }
    return description;
}

/// Boost refuses "--flag=", and would take a following flag as the missing value.
void require_values(const std::vector<std::string>& words, const std::vector<Flag>& flags) {
    const auto flag_for = [&](const std::string& word) {
        return std::find_if(flags.begin(), flags.end(), [&](const Flag& flag) {
            return word == "--" + flag.name || word.starts_with("--" + flag.name + '=') ||
                   (flag.letter != '\0' && word == concat('-', flag.letter));
        });
    };
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        const auto flag = flag_for(*word);
        if (flag == flags.end() || flag->takes == Flag::Takes::nothing) continue;
        const bool joined = word->find('=') != std::string::npos;
        const bool missing =
            joined ? *word == "--" + flag->name + '='
                   : word + 1 == words.end() || word[1] == "--" || flag_for(word[1]) != flags.end();
        if (missing) throw Error(concat("--", flag->name, " needs a value: ", flag->value_name));
    }
}

std::string unknown_flag(const std::string& typed, const std::vector<Flag>& flags) {
    std::vector<std::string> names;
    names.reserve(flags.size());
    for (const Flag& flag : flags) names.push_back("--" + flag.name);
    return core::unknown_name("flag", typed.substr(0, typed.find('=')), names);
}

/// A flag is one or two dashes and a letter. Any other word that starts with a dash is a board, such as
/// "--###".
std::vector<po::option> take_board_with_leading_dash(std::vector<std::string>& words) {
    const std::string word = words.front();
    const std::size_t dashes = word.find_first_not_of('-');
    if (dashes == 0 || word == "--" || (dashes <= 2 && is_letter(word[dashes]))) return {};
    words.erase(words.begin());
    // To Boost, an option with no name is an operand.
    return {po::option{"", {word}}};
}

std::vector<po::option> parse(const std::vector<std::string>& words, const std::vector<Flag>& flags) {
    require_values(words, flags);
    const po::options_description description = describe(flags);
    try {
        // A guessed prefix would stop working on the day that a second flag shares it.
        constexpr int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
        return po::command_line_parser{words}
            .options(description)
            .style(style)
            .extra_style_parser(take_board_with_leading_dash)
            .allow_unregistered()
            .run()
            .options;
    } catch (const po::error& error) {
        throw Error(error.what());
    }
}

} // namespace

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<Flag>& flags,
                     std::size_t most_operands) {
    for (const po::option& option : parse(words, flags)) {
        if (option.position_key >= 0) {
            operands_.push_back(option.value.front());
            continue;
        }
        const auto flag = std::find_if(flags.begin(), flags.end(),
                                       [&](const Flag& known) { return known.name == option.string_key; });
        if (flag == flags.end())
            throw Error(unknown_flag(
                option.original_tokens.empty() ? option.string_key : option.original_tokens.front(), flags));
        if (flag->takes == Flag::Takes::value && has(flag->name))
            throw Error(concat("--", flag->name, " is given twice"));
        values_[flag->name].push_back(option.value.empty() ? "" : option.value.front());
    }
    if (operands_.size() > most_operands && !has("help")) {
        throw Error(concat("unexpected word ", quote(operands_[most_operands]),
                           most_operands > 0 ? "; put quotes round a board or moves with spaces" : ""));
    }
}

std::optional<std::string> Arguments::text(const std::string& flag) const {
    return has(flag) ? std::optional{values_.at(flag).front()} : std::nullopt;
}

std::vector<std::string> Arguments::texts(const std::string& flag) const {
    return has(flag) ? values_.at(flag) : std::vector<std::string>{};
}

std::optional<std::uint64_t> Arguments::number(const std::string& flag, std::uint64_t least,
                                               std::uint64_t most) const {
    const std::optional<std::string> typed = text(flag);
    if (!typed) return std::nullopt;
    const std::optional<std::uint64_t> value = to_number<std::uint64_t>(*typed);
    if (!value || *value < least || *value > most) {
        throw Error(concat("--", flag, " must be a whole number from ", least, " to ", most, ", not ",
                           quote(*typed)));
    }
    return value;
}

std::optional<double> Arguments::seconds(const std::string& flag) const {
    constexpr double longest = 1e9;
    const std::optional<std::string> typed = text(flag);
    if (!typed) return std::nullopt;
    const std::optional<double> value = to_number<double>(*typed);
    if (value && *value > 0 && *value <= longest) return value;
    throw Error(
        concat("--", flag, " must be a number of seconds above 0 and up to 1000000000, not ", quote(*typed)));
}

void Arguments::allow_one_of(const std::vector<std::string>& flags) const {
    std::vector<std::string> given;
    std::copy_if(flags.begin(), flags.end(), std::back_inserter(given),
                 [this](const std::string& flag) { return has(flag); });
    if (given.size() > 1) throw Error(concat("--", given[0], " and --", given[1], " can't be used together"));
}

} // namespace gridplay::cli
