#include "core/session/preferences.hpp"

namespace gridplay::core {

Preferences::Preferences(Environment& environment, PuzzlePtr puzzle, const OptionTexts& given)
    : environment_(&environment), puzzle_(std::move(puzzle)), size_(puzzle_->info().sizes.initial),
      options_(puzzle_->default_options()) {
    const SizeRange& sizes = puzzle_->info().sizes;
    const std::optional<Size> stored = to_size(environment.store.setting(setting_key("size")));
    if (stored && sizes.min.fits_in(*stored) && stored->fits_in(sizes.max)) size_ = *stored;
    for (const Option& option : puzzle_->info().options) {
        options_.restore({{option.key, environment.store.setting(setting_key("option/" + option.key),
                                                                 option.default_value)}});
    }
    options_.restore(given);
    for (const OptionValues::Value& value : options_.values()) load_picture(value);
}

std::string Preferences::setting_key(std::string_view name) const {
    return concat(puzzle_->info().id, '/', name);
}

void Preferences::set(const std::string& key, const std::string& text) {
    options_.set(key, text);
    environment_->store.set(setting_key("option/" + key), text);
    load_picture(options_.at(key));
}

void Preferences::follow(const Origin& deal) {
    size_ = deal.size;
    options_.reset_deal_options();
    options_.restore(deal.options);
    environment_->store.set(setting_key("size"), to_text(size_));
    for (const OptionValues::Value& value : options_.values()) {
        if (value.option.shapes_deal)
            environment_->store.set(setting_key("option/" + value.option.key), value.text);
    }
}

void Preferences::load_picture(const OptionValues::Value& value) {
    loading_.erase(value.option.key);
    if (value.option.kind != Option::Kind::image || value.option.shapes_deal || value.text == no_picture)
        return;
    loading_[value.option.key] = environment_->workers.start({}, [source = value.text](Job&) {
        refuse_special_file(source);
        return core::load_picture(source);
    });
}

bool Preferences::update() {
    const auto loaded = std::find_if(loading_.begin(), loading_.end(),
                                     [](const auto& entry) { return entry.second.ready(); });
    if (loaded == loading_.end()) return false;
    try {
        options_.set_picture(loaded->first, loaded->second.take());
    } catch (const std::exception& error) {
        failure_ = error.what();
        options_.set(loaded->first, no_picture);
    }
    loading_.erase(loaded);
    return true;
}

} // namespace gridplay::core
