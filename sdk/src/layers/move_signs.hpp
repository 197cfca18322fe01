#pragma once

#include <gridplay/logic/layers/controls.hpp>
#include <gridplay/text/move_reader.hpp>

// The character in a move that says what is done at its place.
namespace gridplay::logic {

constexpr char sign_of(Move::Action action) {
    constexpr std::string_view signs = "=xe+-";
    return signs[static_cast<std::size_t>(action)];
}

/// For a layer in which a value follows each sign but that for erasing.
inline Move::Action read_sign(MoveReader& reader) {
    using Action = Move::Action;
    for (const Action action : {Action::cross_out, Action::erase, Action::add_note, Action::drop_note}) {
        if (reader.accept(sign_of(action))) return action;
    }
    reader.expect(sign_of(Action::put));
    return Action::put;
}

} // namespace gridplay::logic
