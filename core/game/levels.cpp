#include "core/game/levels.hpp"

#include <gridplay/text/error.hpp>

namespace gridplay::core {

namespace {

/// An option that changes the rules changes each level too.
std::vector<Level> under_options(std::vector<Level> levels, const Puzzle& puzzle,
                                 const OptionTexts& options) {
    if (options.empty()) return levels;
    for (Level& level : levels) {
        try {
            if (level.error.empty())
                level.board = puzzle.format(puzzle.parse(level.board, {.options = options}));
        } catch (const Error& error) {
            level.board.clear();
            level.error = error.what();
        }
    }
    return levels;
}

} // namespace

const Level& Pack::level(std::int64_t number) const {
    const std::string place = file.empty() ? "" : file.string() + ": ";
    if (levels.empty()) throw Error(place + "there are no levels");
    if (number < 1 || number > std::ssize(levels))
        throw Error(concat(place, "the level must be from 1 to ", levels.size(), ", not ", number));
    const Level& chosen = levels[static_cast<std::size_t>(number - 1)];
    if (!chosen.error.empty())
        throw Error(concat(place, levels.size() > 1 ? concat("level ", number, ": ") : "", chosen.error));
    return chosen;
}

Path remembered_path(const Path& file) {
    return file.empty() ? file : std::filesystem::absolute(file).lexically_normal();
}

std::vector<Level> read_boards(const Puzzle& puzzle, std::string_view text, const BoardFlags& flags) {
    if (puzzle.abilities().reads_packs()) {
        if (std::vector<Level> levels = puzzle.read_pack(text); !levels.empty())
            return under_options(std::move(levels), puzzle, flags.options);
    }
    return {{.board = puzzle.format(puzzle.parse(text, flags))}};
}

Pack open_pack(const Puzzle& puzzle, const Path& file, const BoardFlags& flags) {
    if (file.empty()) return {file, under_options(puzzle.levels(), puzzle, flags.options)};
    const std::string text = read_text_file(file);
    try {
        return {file, read_boards(puzzle, text, flags)};
    } catch (const Error& error) {
        throw Error(concat(file.string(), ": ", error.what()));
    }
}

} // namespace gridplay::core
