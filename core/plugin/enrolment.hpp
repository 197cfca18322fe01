#pragma once

#include "core/system/files.hpp"

// Gives each plugin a record on the activity page, by whose number the supervisor knows it.
namespace gridplay::core {

/// `address` is any inside the plugin's library. A library has one record, however often it is asked for.
int enrol_plugin(std::string_view id, const Path& path, void* address);

/// A plugin has no id until it is loaded, so one record serves for each in turn.
int number_for_loading(const Path& file);

} // namespace gridplay::core
