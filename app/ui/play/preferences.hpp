#pragma once

#include "app/ui/host.hpp"

namespace gridplay::ui {

/// One puzzle's size and options as the player last set them, with their pictures loaded in the background.
class Preferences {
public:
    /// `given` goes on top of what is stored, for this run only.
    Preferences(Host& host, core::PuzzlePtr puzzle, const core::OptionTexts& given);

    Size size() const { return size_; }
    const core::OptionValues& options() const { return options_; }

    void set(const std::string& key, const std::string& text);
    /// The next deal will be like this one.
    void follow(const core::Origin& deal);

    /// Returns whether anything changed.
    bool update();
    /// Why a picture couldn't be used; given once.
    std::string take_complaint() { return std::exchange(complaint_, {}); }

private:
    std::string setting_key(std::string_view name) const;
    void load_picture(const core::OptionValues::Value& value);

    Host* host_;
    core::PuzzlePtr puzzle_;
    Size size_;
    core::OptionValues options_;
    std::map<std::string, core::Pending<std::shared_ptr<const core::Picture>>> loading_;
    std::string complaint_;
};

} // namespace gridplay::ui
