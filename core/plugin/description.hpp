#pragma once

#include <gridplay/puzzle/info.hpp>

namespace gridplay::core {

/// Whether a name can be a puzzle's id or an option's key. Ids become file names, so they are kept plain.
bool is_plain_name(std::string_view name);

/// Asks a plugin to describe itself. Throws `PluginError` if the description can't be used.
Info read_description(const gp_plugin& plugin);

/// Throws an `Error` that gives the range.
void require_deal_size(const Info& info, Size size);

} // namespace gridplay::core
