#pragma once

#include "core/session/environment.hpp"

namespace gridplay::core {

/// One puzzle's size and options as the player last set them, with their pictures loaded in the background.
class Preferences {
public:
    /// `given` goes on top of what is stored, for this run only.
    Preferences(Environment& environment, PuzzlePtr puzzle, const OptionTexts& given);

    Size size() const { return size_; }
    const OptionValues& options() const { return options_; }

    void set(const std::string& key, const std::string& text);
    /// The next deal will be like this one.
    void follow(const Origin& deal);

    /// Returns whether anything changed.
    bool update();
    /// Why a picture couldn't be used; given once.
    std::optional<std::string> take_failure() { return std::exchange(failure_, {}); }

private:
    std::string setting_key(std::string_view name) const;
    void load_picture(const OptionValues::Value& value);

    Environment* environment_;
    PuzzlePtr puzzle_;
    Size size_;
    OptionValues options_;
    std::map<std::string, Pending<std::shared_ptr<const Picture>>> loading_;
    std::optional<std::string> failure_;
};

} // namespace gridplay::core
