#pragma once

#include "core/game/levels.hpp"
#include "core/session/environment.hpp"

namespace gridplay::core {

/// The pack that the player is working through: the built-in levels, or a file, which is read in the
/// background.
class LevelTrack {
public:
    LevelTrack(Environment& environment, PuzzlePtr puzzle);

    const Pack& pack() const { return pack_; }
    void use(Pack pack);
    /// Changes to the pack that a game comes from.
    void follow(const Origin& origin);

    bool is_reading() const { return reading_.active(); }
    /// The number of the next or previous level that can be played, if the game is on a level of this pack.
    std::optional<int> level_beside(const Origin& origin, int way = 1) const;

    /// Returns whether anything changed.
    bool update();

private:
    Environment& environment_;
    PuzzlePtr puzzle_;
    Pack pack_;
    Pending<Pack> reading_;
};

} // namespace gridplay::core
