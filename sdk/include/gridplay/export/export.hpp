#pragma once

#include <gridplay/export/core_table.hpp>
#include <gridplay/export/extension_tables.hpp>
#include <gridplay/export/signatures.hpp>

namespace gridplay {

/// The C table for a puzzle, which lives as long as the program.
template <typename P>
const gp_plugin* plugin_table() {
    if constexpr (detail::is_well_formed<P>()) {
        using Core = detail::CoreTable<P>;
        // Nothing in this layer needs more than the first host offered.
        constexpr std::uint32_t needs_revision = 1;
        static constexpr gp_plugin table{
            sizeof(gp_plugin), GP_ABI_VERSION,    needs_revision,
            &Core::describe,   &Core::deal,       &Core::parse,
            &Core::format,     &Core::apply,      &Core::status,
            &Core::release,    &Core::input,      &Core::draw,
            &Core::create_ui,  &Core::destroy_ui, &detail::ExtensionTables<P>::find};
        return &table;
    }
    return nullptr;
}

} // namespace gridplay

/// Makes a puzzle struct the plugin of this library. Write it once, outside any namespace.
#define GRIDPLAY_EXPORT(Puzzle)                                                                              \
    extern "C" const gp_plugin* gridplay_plugin() {                                                          \
        return ::gridplay::plugin_table<Puzzle>();                                                           \
    }
