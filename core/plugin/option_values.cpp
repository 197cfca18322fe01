#include "core/plugin/option_values.hpp"

#include "core/text/wording.hpp"

#include <gridplay/text/error.hpp>

namespace gridplay::core {

namespace {

std::vector<std::string> choice_names(const Option& option) {
    std::vector<std::string> names;
    names.reserve(option.choices.size());
    for (const Choice& choice : option.choices) names.push_back(choice.name);
    return names;
}

std::optional<bool> read_boolean(std::string_view text) {
    for (const std::string_view yes : {"on", "true", "yes", "1"}) {
        if (equal_ignoring_case(text, yes)) return true;
    }
    for (const std::string_view no : {"off", "false", "no", "0"}) {
        if (equal_ignoring_case(text, no)) return false;
    }
    return std::nullopt;
}

/// The canonical text and the number.
std::pair<std::string, std::int64_t> read_value(const Option& option, std::string_view text) {
    for (const Choice& choice : option.choices) {
        if (equal_ignoring_case(text, choice.name)) return {choice.name, choice.number};
    }
    switch (option.kind) {
    case Option::Kind::integer:
        if (const auto number = to_number<std::int64_t>(text);
            number && *number >= option.min && *number <= option.max) {
            return {concat(*number), *number};
        }
        break;
    case Option::Kind::boolean:
        if (const std::optional<bool> on = read_boolean(text)) return {*on ? "on" : "off", *on ? 1 : 0};
        break;
    case Option::Kind::choice:
        throw Error(concat(option.key, " must be ", range_text(option), ": ",
                           unknown_name("value", text, choice_names(option))));
    case Option::Kind::text: return {std::string{text}, -1};
    case Option::Kind::image: return {std::string{text.empty() ? no_picture : text}, 0};
    }
    throw Error(concat(option.key, " must be ", range_text(option), ", not ", quote(text)));
}

} // namespace

std::string range_text(const Option& option) {
    std::vector<std::string> parts = choice_names(option);
    if (option.kind == Option::Kind::integer)
        parts.push_back(concat("from ", option.min, " to ", option.max));
    if (option.kind == Option::Kind::text) parts.emplace_back("one of your own");
    if (option.kind == Option::Kind::boolean) parts = {"on", "off"};
    if (option.kind == Option::Kind::image)
        parts = {std::string{no_picture}, std::string{built_in_picture}, "a picture's path"};
    if (parts.size() < 2) return join(parts, "");
    return concat(join({parts.begin(), parts.end() - 1}, ", "), " or ", parts.back());
}

OptionValues::Abi::Abi(const OptionValues& source, const OptionTexts* only)
    : options_{sizeof(gp_options), this, &find} {
    for (const Value& value : source.values_) {
        if (only != nullptr && !only->contains(value.option.key)) continue;
        gp_value abi{sizeof(gp_value), 1, value.text.c_str(), value.number, {}, nullptr};
        if (const Picture* picture = value.picture.get())
            abi = {sizeof(gp_value), picture->aspect(),     abi.text,
                   picture->id,      to_abi(picture->size), picture->rgba.data()};
        values_.emplace_back(value.option.key, abi);
    }
}

const gp_value* OptionValues::Abi::find(void* self, const char* key) {
    for (const auto& [known, value] : static_cast<const Abi*>(self)->values_) {
        if (key != nullptr && known == key) return &value;
    }
    return nullptr;
}

OptionValues::OptionValues(const std::vector<Option>& declared) {
    for (const Option& option : declared) {
        Value& value = values_.emplace_back(Value{option});
        std::tie(value.text, value.number) = read_value(option, option.default_value);
        value.option.default_value = value.text;
    }
}

std::size_t OptionValues::index_of(std::string_view key) const {
    std::vector<std::string> keys;
    for (const Value& value : values_) {
        if (value.option.key == key) return keys.size();
        keys.push_back(value.option.key);
    }
    throw Error(unknown_name("option", key, keys));
}

void OptionValues::set(std::string_view key, std::string_view text) {
    Value& value = values_[index_of(key)];
    const std::string before = value.text;
    std::tie(value.text, value.number) = read_value(value.option, text);
    if (value.text != before) value.picture.reset();
}

void OptionValues::assign(std::string_view assignment) {
    if (assignment.find('=') == std::string_view::npos) {
        const Option& option = at(assignment).option;
        throw Error(concat("an option is KEY=VALUE; ", option.key, " must be ", range_text(option)));
    }
    const std::string_view key = trim(take_until(assignment, '='));
    set(key, trim(assignment));
}

void OptionValues::assign_all(std::string_view assignments) {
    for (const std::string_view assignment : split(assignments, ' ')) {
        if (!assignment.empty()) assign(assignment);
    }
}

void OptionValues::restore(const OptionTexts& texts) {
    for (const auto& [key, text] : texts) {
        try {
            set(key, text);
        } catch (const Error&) {
            continue;
        }
    }
}

void OptionValues::set_picture(std::string_view key, std::shared_ptr<const Picture> picture) {
    values_[index_of(key)].picture = std::move(picture);
}

OptionValues OptionValues::with_deal_pictures() const {
    OptionValues loaded = *this;
    for (Value& value : loaded.values_) {
        if (value.option.kind != Option::Kind::image || !value.option.shapes_deal || value.picture) continue;
        refuse_special_file(value.text);
        value.picture = load_picture(value.text);
    }
    return loaded;
}

std::shared_ptr<const Picture> OptionValues::picture(std::uint32_t handle) const {
    for (const Value& value : values_) {
        if (value.picture && value.picture->id == handle) return value.picture;
    }
    return nullptr;
}

const OptionValues::Value* OptionValues::first_image() const {
    const auto found = std::find_if(values_.begin(), values_.end(), [](const Value& value) {
        return value.option.kind == Option::Kind::image;
    });
    return found != values_.end() ? &*found : nullptr;
}

void OptionValues::reset_deal_options() {
    for (const Value& value : values_) {
        if (value.option.shapes_deal) set(value.option.key, value.option.default_value);
    }
}

OptionTexts OptionValues::changed(bool shapes_deal) const {
    OptionTexts texts;
    for (const Value& value : values_) {
        if (value.option.shapes_deal == shapes_deal && value.text != value.option.default_value)
            texts[value.option.key] = value.text;
    }
    return texts;
}

} // namespace gridplay::core
