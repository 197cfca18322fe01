#pragma once

#include <gridplay/values/cell.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace gridplay {

/// One value of a choice, or a word that stands for `number` in an integer option.
struct Choice {
    std::string name;
    std::string label;
    std::int64_t number = 0;
    int fewest_cells = 0; ///< It isn't offered for a smaller deal.
};

/// A setting as data. The host makes the flag, the help and the dialog from it.
struct Option {
    enum class Kind : std::uint8_t {
        integer = GP_OPTION_INTEGER,
        boolean = GP_OPTION_BOOLEAN,
        choice = GP_OPTION_CHOICE,
        image = GP_OPTION_IMAGE,
        text = GP_OPTION_TEXT
    };

    Kind kind = Kind::integer;
    std::string key;
    std::string label;
    std::string default_value;
    std::string help{};
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::vector<Choice> choices{};
    bool shapes_deal = true;

    static Option integer(std::string key, std::string label, int min, int max, int initial) {
        return {Kind::integer, std::move(key), std::move(label), concat(initial), "", min, max};
    }

    static Option boolean(std::string key, std::string label, bool initial) {
        return {Kind::boolean, std::move(key), std::move(label), initial ? "on" : "off"};
    }

    /// The first is the default. `Options::number` gives a choice's place in the list.
    static Option choice(std::string key, std::string label, std::vector<Choice> choices) {
        for (std::size_t index = 0; index < choices.size(); ++index) {
            choices[index].number = static_cast<std::int64_t>(index);
        }
        std::string first = choices.empty() ? "" : choices.front().name;
        return {Kind::choice,      std::move(key), std::move(label), std::move(first), "", 0, 0,
                std::move(choices)};
    }

    /// A choice that also takes any other text, such as a board. `Options::number` is then -1.
    static Option text(std::string key, std::string label, std::vector<Choice> words) {
        Option option = choice(std::move(key), std::move(label), std::move(words));
        option.kind = Kind::text;
        return option;
    }

    static Option image(std::string key, std::string label) {
        return Option{Kind::image, std::move(key), std::move(label), "none"}.preference();
    }

    /// A picture that `shuffle` makes the board from, with `Options::pixels`.
    static Option deal_image(std::string key, std::string label) {
        return {Kind::image, std::move(key), std::move(label), "none"};
    }

    /// Gives an integer option a word, and makes that word the default.
    Option or_by_default(Choice word) && {
        default_value = word.name;
        choices.push_back(std::move(word));
        return std::move(*this);
    }

    /// Marks an option that changes only looks, input or the solver, and so doesn't separate records.
    Option preference() && {
        shapes_deal = false;
        return std::move(*this);
    }

    Option explained(std::string sentence) && {
        help = std::move(sentence);
        return std::move(*this);
    }
};

struct Preset {
    std::string label;
    Size size;
    std::string options{}; ///< "key=value key=value"
};

/// Leave them all zero if a deal has no size to choose.
struct SizeRange {
    Size min{};
    Size max{};
    Size initial{};
    Size max_in_window{}; ///< Zero if the window can play every size.
};

struct Noun {
    std::string one = "move";
    std::string many = "moves";
};

struct Info {
    std::string id{};
    std::string name{};
    std::string tagline{};
    std::string rules{};
    std::string controls{};
    std::string notation{};
    std::string sample{}; ///< The board that the picker shows.
    SizeRange sizes{};
    Noun count{}; ///< What the main count counts.
    std::vector<Option> options{};
    std::vector<Preset> presets{};
    bool unspaced_moves = false;     ///< Join canonical moves with nothing between them.
    bool levels_first = false;       ///< A new player starts on the first level, and not on a deal.
    bool has_secrets = false;        ///< A board's text shows what is hidden, so copying it is help.
    std::uint32_t rules_version = 1; ///< Raise it when stored moves would no longer replay.
    bool no_par = false;             ///< Every way to win is as good, so there is no par and no review.
    bool unique_deals = false;       ///< Every deal has one solution, which the checks then hold it to.
    std::string file_types{};        ///< What Open lists besides the usual ones: "xsb sok".
    std::string record_counter{};    ///< The label of a counter whose lowest value is a record: "Pushes".
    bool secret_titles = false;      ///< A level's title shows only once it is won.
    std::uint32_t deal_version = 0;  ///< Raise it when a seed deals another board.
    /// The picker's heading for it: "moving", "shading", "loops", "numbers", "regions", or one of its own.
    std::string family{};
    bool is_featured = false; ///< The picker has it at the front.
};

} // namespace gridplay
