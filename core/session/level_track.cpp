#include "core/session/level_track.hpp"

#include "core/errors.hpp"

namespace gridplay::core {

LevelTrack::LevelTrack(Environment& environment, PuzzlePtr puzzle)
    : environment_(environment), puzzle_(std::move(puzzle)), pack_(open_pack(*puzzle_, "")) {}

void LevelTrack::use(Pack pack) {
    reading_ = {};
    pack_ = std::move(pack);
    pack_.file = remembered_path(pack_.file);
}

void LevelTrack::follow(const Origin& origin) {
    reading_ = {};
    if (origin.source != Origin::Source::level || origin.pack == pack_.file) return;
    pack_ = open_pack(*puzzle_, "");
    if (origin.pack.empty()) return;
    reading_ = environment_.workers.start({}, [puzzle = puzzle_, file = origin.pack](Job&) {
        refuse_special_file(file);
        return open_pack(*puzzle, file);
    });
}

std::optional<int> LevelTrack::level_beside(const Origin& origin, int way) const {
    if (origin.source != Origin::Source::level || origin.pack != pack_.file) return std::nullopt;
    for (int number = origin.level + way; number >= 1 && number <= std::ssize(pack_.levels); number += way) {
        if (pack_.levels[static_cast<std::size_t>(number - 1)].error.empty()) return number;
    }
    return std::nullopt;
}

bool LevelTrack::update() {
    if (!reading_.ready()) return false;
    try {
        pack_ = reading_.take();
    } catch (const Error&) {
        // The game holds its own board, so only the way to the next level is lost with the file.
    }
    return true;
}

} // namespace gridplay::core
