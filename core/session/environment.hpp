#pragma once

#include "core/jobs/workers.hpp"
#include "core/plugin/catalog.hpp"
#include "core/storage/store.hpp"

namespace gridplay::core {

/// What a session works with, and what outlasts it.
struct Environment {
    Environment(Catalog puzzles, const Path& data_folder) : catalog(std::move(puzzles)), store(data_folder) {}

    Catalog catalog;
    Store store;
    Workers workers;
    double now = 0;              ///< Seconds on a steady clock.
    double animation_factor = 1; ///< What an animation's length is multiplied by.
};

} // namespace gridplay::core
