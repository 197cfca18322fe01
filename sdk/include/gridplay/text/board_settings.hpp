#pragma once

#include <gridplay/puzzle/options.hpp>
#include <gridplay/text/board_text.hpp>

#include <initializer_list>
#include <map>

namespace gridplay {

/// The rules that a board's text carries in front of it, each ending in a colon: "states=3:goal=on:012/210".
class BoardSettings {
public:
    /// They may start any line, as a title may come first.
    BoardSettings(std::string_view text, std::initializer_list<std::string_view> keys) : rest_(text) {
        constexpr std::string_view margin = " \t\n\"";
        for (std::size_t at = 0; (at = rest_.find_first_not_of(margin, at)) != std::string::npos;) {
            if (!take_setting(at, keys) && !take_line_of_setting(at, keys)) at = rest_.find('\n', at);
        }
    }

    BoardSettings(const BoardSettings&) = delete;
    BoardSettings& operator=(const BoardSettings&) = delete;

    /// The text without them.
    std::string_view rest() const { return rest_; }

    std::optional<std::string_view> own(std::string_view key) const {
        const auto found = values_.find(key);
        return found != values_.end() ? std::optional<std::string_view>{found->second} : std::nullopt;
    }

    /// The board's own setting, or else the user's option, as `read` understands it. Throws an `Error` if
    /// they differ.
    template <typename Read>
    auto settle(const char* key, const GivenOptions& given, Read read) const {
        std::optional<decltype(read(std::string_view{}))> value;
        if (own(key)) value = read(*own(key));
        if (!given.text(key)) return value;
        const auto wanted = read(*given.text(key));
        if (value && !(*value == wanted))
            throw Error(concat("the board says ", key, '=', quote(*own(key)), ", and the option says ",
                               quote(*given.text(key))));
        value = wanted;
        return value;
    }

private:
    /// "Goal: on" and "goal = on" would pass for titles, and the rule be lost. A sentence is only a title.
    bool take_line_of_setting(std::size_t at, std::initializer_list<std::string_view> keys) {
        const std::size_t divider = rest_.substr(at, 32).find_first_of(":=\n");
        if (divider == std::string_view::npos || rest_[at + divider] == '\n') return false;
        const std::string_view line = rest_.substr(at, rest_.find('\n', at) - at);
        const std::string_view value = trim(line.substr(divider + 1));
        const bool has_word = std::search_n(value.begin(), value.end(), 3, true,
                                            [](char c, bool) { return is_letter(c); }) != value.end();
        if (has_word && value.find(' ') != std::string_view::npos) return false;
        for (const std::string_view key : keys) {
            if (!equal_ignoring_case(trim(line.substr(0, divider)), key)) continue;
            if (value.empty() || value.find(':') != std::string_view::npos)
                throw Error(concat(quote(line), " looks like a rule, which is written as ", key,
                                   "=VALUE: in front of the board"));
            take(key, value, at, line.size());
            return true;
        }
        return false;
    }

    void take(std::string_view key, std::string_view value, std::size_t at, std::size_t length) {
        if (!values_.emplace(key, value).second) throw Error(concat("the board gives its ", key, " twice"));
        if (shortened_.empty()) shortened_ = rest_;
        rest_ = shortened_.erase(at, length);
    }

    bool take_setting(std::size_t at, std::initializer_list<std::string_view> keys) {
        const std::string_view text = rest_.substr(at);
        for (const std::string_view key : keys) {
            if (!text.starts_with(key) || !text.substr(key.size()).starts_with('=')) continue;
            const std::string_view setting = text.substr(0, text.find_first_of(":\n"));
            if (!text.substr(setting.size()).starts_with(':'))
                throw Error(concat(quote(setting), " must end with ':', and then comes the board"));
            take(key, trim(setting.substr(key.size() + 1)), at, setting.size() + 1);
            return true;
        }
        return false;
    }

    std::string_view rest_;
    std::string shortened_; ///< Made only if there is a setting, as a board can be huge.
    std::map<std::string, std::string, std::less<>> values_;
};

} // namespace gridplay
