#include "core/plugin/description.hpp"

#include "core/plugin/call.hpp"
#include "core/plugin/option_values.hpp"
#include "core/text/escape.hpp"

#include <set>

namespace gridplay::core {

namespace {

std::string label_of(const char* text, std::string_view fallback = "") {
    std::string label = printable(text_of(text));
    std::replace(label.begin(), label.end(), '\n', ' ');
    return label.empty() ? std::string{fallback} : label;
}

void read_info(const gp_info& abi, Info& info) {
    info.id = text_of(abi.id);
    info.name = label_of(abi.name, info.id);
    info.tagline = label_of(abi.tagline);
    info.rules = printable(text_of(abi.rules));
    info.controls = printable(text_of(abi.controls));
    info.notation = printable(text_of(abi.notation));
    info.sample = text_of(abi.sample_board);
    info.count = {label_of(abi.count_one, Noun{}.one), label_of(abi.count_many, Noun{}.many)};
    info.sizes = {from_abi(abi.min_size), from_abi(abi.max_size), from_abi(abi.default_size),
                  from_abi(abi.max_window_size)};
    info.unspaced_moves = (abi.flags & GP_INFO_UNSPACED_MOVES) != 0;
    info.levels_first = (abi.flags & GP_INFO_LEVELS_FIRST) != 0;
    info.has_secrets = (abi.flags & GP_INFO_HAS_SECRETS) != 0;
    info.no_par = (abi.flags & GP_INFO_NO_PAR) != 0;
    info.unique_deals = (abi.flags & GP_INFO_UNIQUE_DEALS) != 0;
    info.secret_titles = (abi.flags & GP_INFO_SECRET_TITLES) != 0;
    info.record_counter = label_of(abi.record_counter);
    info.file_types = text_of(abi.file_types);
    info.rules_version = abi.rules_version;
    info.deal_version = abi.deal_version;
    info.family = label_of(abi.family);
    info.is_featured = (abi.flags & GP_INFO_FEATURED) != 0;
}

Option read_option(const gp_option& abi) {
    if (abi.kind > GP_OPTION_TEXT)
        throw PluginError(
            concat("its option ", quote(text_of(abi.key)), " is of a kind that this gridplay doesn't have"));
    Option option{static_cast<Option::Kind>(abi.kind),
                  text_of(abi.key),
                  label_of(abi.label, text_of(abi.key)),
                  text_of(abi.default_value),
                  label_of(abi.help),
                  abi.min,
                  abi.max};
    option.shapes_deal = abi.scope == (abi.kind == GP_OPTION_IMAGE ? GP_SCOPE_DEAL_IMAGE : GP_SCOPE_DEAL);
    for (std::size_t index = 0; abi.choices != nullptr && index < abi.choice_count; ++index) {
        const gp_choice& choice = abi.choices[index];
        option.choices.push_back(
            {label_of(choice.name), label_of(choice.label, text_of(choice.name)), choice.number});
        if (abi.fewest_cells != nullptr) option.choices.back().fewest_cells = abi.fewest_cells[index];
    }
    return option;
}

void check(const Info& info) {
    if (!is_plain_name(info.id))
        throw Error(
            concat("the id ", quote(info.id), " must be 1 to 64 lower-case letters, digits, '-' or '_'"));
    if (info.sizes.min.empty() != info.sizes.max.empty())
        throw Error("it gives only one of its smallest and largest sizes");
    require_deal_size(info, info.sizes.initial);
    std::set<std::string> keys;
    for (const Option& option : info.options) {
        if (!is_plain_name(option.key) || !keys.insert(option.key).second)
            throw Error(
                concat("the option key ", quote(option.key), " is not a plain name, or is there twice"));
    }
    const OptionValues defaults{info.options};
    for (const Preset& preset : info.presets) {
        try {
            require_deal_size(info, preset.size);
            OptionValues{defaults}.assign_all(preset.options);
        } catch (const Error& error) {
            throw Error(concat("preset ", quote(preset.label), ": ", error.what()));
        }
    }
}

} // namespace

bool is_plain_name(std::string_view name) {
    return !name.empty() && name.size() <= 64 && name.front() != '-' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

void require_deal_size(const Info& info, Size size) {
    const SizeRange& range = info.sizes;
    if (range.max.empty()) {
        if (size != Size{}) throw Error(concat(info.name, " has no size to choose"));
    } else if (!range.min.fits_in(size) || !size.fits_in(range.max)) {
        throw Error(concat("the size must be from ", range.min, " to ", range.max, ", not ", size));
    }
}

Info read_description(const gp_plugin& plugin) {
    Info info;
    try {
        Call call{"its description"};
        const auto out = call.sink<gp_description_sink>(
            [&](const gp_info* abi) { read_info(widened(abi), info); },
            [&](const gp_option* abi) { info.options.push_back(read_option(widened(abi))); },
            [&](const gp_preset* abi) {
                const gp_preset preset = widened(abi);
                info.presets.push_back(
                    {label_of(preset.label), from_abi(preset.size), text_of(preset.options)});
            });
        call.run(plugin.describe, out.get());
        check(info);
    } catch (const Error& error) {
        throw PluginError(concat("its description is wrong: ", error.what()));
    }
    return info;
}

} // namespace gridplay::core
