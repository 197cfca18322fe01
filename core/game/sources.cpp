#include "core/game/sources.hpp"

#include <gridplay/text/error.hpp>

namespace gridplay::core {

namespace {

void require_window_size(const Info& info, Size size) {
    const Size largest = info.sizes.max_in_window;
    if (largest.empty() || size.fits_in(largest)) return;
    throw Error(
        concat("the window plays boards up to ", largest, "; for this ", size, " one, use 'gridplay solve'"));
}

Game checked_game(const PuzzlePtr& puzzle, const State& board, Origin origin) {
    const Size size = puzzle->standing(board).size;
    require_window_size(puzzle->info(), size);
    if (!origin.is_deal()) origin.size = size;
    if (origin.is_deal() || origin.source == Origin::Source::daily)
        origin.deal_version = puzzle->info().deal_version;
    return {puzzle, board, std::move(origin)};
}

Dealt deal_of_day(const Puzzle& puzzle, Day day, Job& job) {
    return puzzle.deal(puzzle.info().sizes.initial, daily_seed(puzzle.info().id, day),
                       puzzle.default_options(), job);
}

/// Whether the origin gives this board again. A level of a file is known by its board alone, so any board
/// fits.
bool origin_fits(const Puzzle& puzzle, const Origin& origin, const State& start, Job& job) {
    const std::string board = puzzle.format(start);
    try {
        if (origin.source == Origin::Source::level)
            return !origin.pack.empty() || open_pack(puzzle, "").level(origin.level).board == board;
        // The dealer that made this board is gone, so the save is believed.
        if (origin.deal_version < puzzle.info().deal_version)
            return origin.size == puzzle.standing(start).size;
        if (origin.source == Origin::Source::daily) {
            const std::optional<Day> day = to_day(origin.name);
            return day && puzzle.format(deal_of_day(puzzle, *day, job).state) == board;
        }
        OptionValues options = puzzle.default_options();
        options.restore(origin.options);
        require_window_size(puzzle.info(), origin.size);
        const Dealt dealt = puzzle.deal(origin.size, origin.seed.value_or(0), options, job);
        return puzzle.format(dealt.state) == board && options.deal_options() == origin.options &&
               dealt.fixed == (origin.source == Origin::Source::fixed);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

Game game_from_deal(const PuzzlePtr& puzzle, Size size, const OptionValues& options,
                    std::optional<std::uint64_t> seed, Job& job) {
    require_window_size(puzzle->info(), size);
    Origin origin{seed ? Origin::Source::seed : Origin::Source::random, size, options.deal_options(),
                  seed.value_or(random_seed())};
    const Dealt dealt = puzzle->deal(size, *origin.seed, options, job);
    if (dealt.fixed) {
        origin.source = Origin::Source::fixed;
        origin.seed.reset();
    }
    return checked_game(puzzle, dealt.state, std::move(origin));
}

Game game_of_day(const PuzzlePtr& puzzle, Day day, Job& job) {
    return checked_game(puzzle, deal_of_day(*puzzle, day, job).state,
                        {.source = Origin::Source::daily, .retried = day > today(), .name = day_text(day)});
}

Game game_from_board(const PuzzlePtr& puzzle, const State& board, const Path& file) {
    return checked_game(puzzle, board, {.name = file.stem()});
}

Game game_from_level(const PuzzlePtr& puzzle, const Pack& pack, int number) {
    const State board = puzzle->parse(pack.level(number).board);
    if (!pack.file.empty() && pack.levels.size() == 1) return game_from_board(puzzle, board, pack.file);
    return checked_game(
        puzzle, board,
        {.source = Origin::Source::level, .level = number, .pack = remembered_path(pack.file).string()});
}

PuzzlePtr puzzle_of_game(const Catalog& catalog, std::string_view id) {
    PuzzlePtr puzzle = catalog.find(id);
    if (!puzzle)
        throw Error(concat("it is a game of ", quote(id), ", and no plugin with that id is installed"));
    return puzzle;
}

Game game_from_save(const Catalog& catalog, std::string_view json, Job& job) {
    SavedGame saved = saved_game_from_json(json);
    const PuzzlePtr puzzle = puzzle_of_game(catalog, saved.puzzle);
    const State start = puzzle->parse(saved.start);
    const Size size = puzzle->standing(start).size;
    require_window_size(puzzle->info(), size);
    if (saved.origin.source != Origin::Source::board && !origin_fits(*puzzle, saved.origin, start, job))
        saved.origin = {.source = Origin::Source::board, .size = size};
    return {puzzle, std::move(saved)};
}

Game game_from_save(const Catalog& catalog, std::string_view json) {
    Job job;
    return game_from_save(catalog, json, job);
}

std::optional<Game> game_as_far_as_it_replays(const PuzzlePtr& puzzle, SavedGame saved) {
    State board;
    std::size_t legal = 0;
    try {
        board = puzzle->parse(saved.start);
        for (; legal < saved.steps.size(); ++legal) board = puzzle->apply(board, saved.steps[legal]).state;
    } catch (const std::exception&) {
        saved.steps.resize(legal);
        saved.times.resize(legal);
        saved.position = std::min(saved.position, legal);
    }
    saved.rules_version = puzzle->info().rules_version;
    try {
        return Game{puzzle, std::move(saved)};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace gridplay::core
