#pragma once

#include "core/session/notices.hpp"

// A session's notices as sentences.
namespace gridplay::ui {

struct Message {
    std::string text{};
    bool is_trouble = false;
};

/// Empty for a notice that needs no words.
Message message_for(const core::Notice& notice);

/// "A new best time", or why the game isn't ranked. Empty if there is nothing to add.
std::string verdict_for(const core::notice::Won& won);

/// "Dealing", for a progress bar.
std::string_view name_of(core::Work work);

} // namespace gridplay::ui
