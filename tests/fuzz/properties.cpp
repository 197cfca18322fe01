#include "tests/fuzz/properties.hpp"

#include "core/game/sources.hpp"
#include "core/scene/scene.hpp"
#include "core/text/decode.hpp"

#include <gridplay/text/error.hpp>

namespace gridplay::test {

namespace {

const core::Catalog& catalog() {
    static const core::Catalog loaded{{TEST_PLUGIN_DIR}};
    return loaded;
}

void require(bool holds, const char* property) {
    if (!holds) throw std::logic_error(property);
}

template <typename Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        require(*error.what() != '\0', "a refusal gives its cause");
        return std::nullopt;
    }
}

void check_sound(const core::Puzzle& puzzle, const core::State& board) {
    const std::string text = puzzle.format(board);
    require(text.find('\n') == std::string::npos, "a board is one line");
    require(puzzle.format(puzzle.parse(text)) == text, "a board reads back as itself");
    constexpr int most_cells_to_draw = 64;
    if (puzzle.standing(board).size.area() > most_cells_to_draw) return;
    core::Scene scene;
    require(core::record_board(scene, core::Theme::dark(), {16}, puzzle, {board, puzzle.default_options()})
                    .malformed == 0,
            "a board can be drawn");
}

bool takes_board(const core::Puzzle& puzzle, std::string_view text) {
    unless_refused([&] { return puzzle.parse(text, {.flat_size = {3, 2}}); });
    const std::optional<core::State> board = unless_refused([&] { return puzzle.parse(text, {}); });
    if (board) check_sound(puzzle, *board);
    return board.has_value();
}

bool takes_moves(const core::Puzzle& puzzle, std::string_view text) {
    const core::State start = puzzle.parse(puzzle.info().sample);
    std::string canonical;
    const auto played = unless_refused([&] {
        return puzzle.apply(
            start, puzzle.read_typed_moves(start, std::string{text}, {}),
            [&](std::string_view move, std::int64_t) { puzzle.append_move(canonical, move); });
    });
    if (!played) return false;
    const core::Played again = puzzle.apply(start, canonical);
    require(puzzle.format(again.state) == puzzle.format(played->state) && again.cost == played->cost,
            "canonical moves do the same");
    check_sound(puzzle, played->state);
    return true;
}

bool takes_pack(const core::Puzzle& puzzle, std::string_view text) {
    if (!puzzle.abilities().reads_packs()) return false;
    bool has_board = false;
    for (const Level& level :
         unless_refused([&] { return puzzle.read_pack(text); }).value_or(std::vector<Level>{})) {
        require(level.board.empty() != level.error.empty(), "a level has a board or an error");
        if (!level.error.empty()) continue;
        check_sound(puzzle, puzzle.parse(level.board));
        has_board = true;
    }
    return has_board;
}

bool takes_save(std::string_view text) {
    std::optional<core::Game> game = unless_refused([&] { return core::game_from_save(catalog(), text); });
    if (!game) return false;
    const core::SavedGame saved = game->saved(0);
    require(core::game_from_save(catalog(), core::to_json(saved)).saved(0) == saved,
            "a game reads back as itself");
    while (game->can_redo()) game->redo(0);
    while (game->can_undo()) game->undo(0);
    const core::Puzzle& puzzle = *game->puzzle();
    require(puzzle.format(game->state()) == puzzle.format(game->start()), "undo leads back to the start");
    return true;
}

} // namespace

int check_parsers(std::string_view kind, std::string_view bytes) {
    static const std::vector<core::PuzzlePtr> puzzles = catalog().puzzles();
    require(!puzzles.empty(), "the puzzles are loaded");
    const std::optional<std::string> text =
        unless_refused([&] { return core::decode_text(std::string{bytes}); });
    if (!text) return 0;
    if (kind == "saves") return takes_save(*text) ? 1 : 0;
    const auto takes = kind == "boards" ? takes_board : kind == "moves" ? takes_moves : takes_pack;
    return static_cast<int>(std::count_if(puzzles.begin(), puzzles.end(), [&](const core::PuzzlePtr& puzzle) {
        return takes(*puzzle, *text);
    }));
}

} // namespace gridplay::test
