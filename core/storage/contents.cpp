#include "core/storage/contents.hpp"

#include <ctime>

namespace gridplay::core {

namespace {

/// Makes the game its puzzle's current one. Any other with nothing left to play is forgotten.
void put_last(Contents& contents, StoredGame game, const std::string& replaces) {
    std::erase_if(contents.games, [&](const StoredGame& other) {
        return other.revision == replaces || other.revision == game.revision ||
               (other.puzzle == game.puzzle && !other.unfinished);
    });
    if (game.id.empty())
        game.id = free_id(game.game_id,
                          [&](const std::string& id) { return contents.game_with_id(id) != nullptr; });
    contents.games.push_back(std::move(game));
}

void apply_to(Contents& contents, const change::KeepGame& keep) {
    const StoredGame* before = contents.game_at_revision(keep.replaces);
    if (before == nullptr) before = contents.game_at_revision(keep.game.revision);
    StoredGame game = keep.game;
    game.id = before != nullptr ? before->id : "";
    put_last(contents, std::move(game), keep.replaces);
}

void apply_to(Contents& contents, const change::NoteClock& clock) {
    const StoredGame* before = contents.game_at_revision(clock.revision);
    if (before == nullptr) return;
    StoredGame game = *before;
    game.seconds = std::max(game.seconds, clock.seconds);
    game.played_at = clock.played_at;
    put_last(contents, std::move(game), clock.revision);
}

void apply_to(Contents& contents, const change::DeleteGame& deleted) {
    std::erase_if(contents.games, [&](const StoredGame& game) { return game.revision == deleted.revision; });
}

void apply_to(Contents& contents, const change::AddResult& added) {
    if (!contents.has_result(added.result.id)) contents.results.push_back(added.result);
}

void apply_to(Contents& contents, const change::DeleteResult& deleted) {
    std::erase_if(contents.results, [&](const Result& result) { return result.id == deleted.id; });
}

void apply_to(Contents& contents, const change::SetPar& set) {
    for (Result& result : contents.results) {
        if (result.id == set.result_id) result.par = set.par;
    }
}

void apply_to(Contents& contents, const change::Expose& exposed) {
    Exposure& known = contents.exposures[exposed.puzzle][exposed.board];
    known.helped_at = std::max(known.helped_at, exposed.exposure.helped_at);
    known.practised_at = std::max(known.practised_at, exposed.exposure.practised_at);
}

void apply_to(Contents& contents, const change::Set& set) {
    contents.settings[set.key] = set.value;
}

/// Removes and returns the last change if it is of that type and matches.
template <typename Type, typename Matches>
std::optional<Type> take_last(std::vector<Change>& changes, Matches matches) {
    Type* last = changes.empty() ? nullptr : std::get_if<Type>(&changes.back());
    if (last == nullptr || !matches(*last)) return std::nullopt;
    Type taken = std::move(*last);
    changes.pop_back();
    return taken;
}

void drop_last_clock(std::vector<Change>& changes, const std::string& revision) {
    take_last<change::NoteClock>(changes, [&](const auto& clock) { return clock.revision == revision; });
}

} // namespace

StoredGame stored_form(const Game& game, double now) {
    const auto moves = std::make_shared<const SavedGame>(game.saved(now));
    return {.game_id = game.id(),
            .revision = revision_of(*moves),
            .puzzle = moves->puzzle,
            .kind = kind_of(game.origin(), game.start_text()),
            .label = label_of(game.puzzle()->info(), game.origin()),
            .start = game.start_text(),
            .board = game.puzzle()->format(game.state()),
            .length = game.length(),
            .seconds = moves->seconds,
            .ranked = game.has_rank_to_lose(),
            .unfinished = game.is_unfinished(),
            .played_at = std::time(nullptr),
            .moves = moves};
}

bool changes_results(const Change& change) {
    return std::holds_alternative<change::AddResult>(change) ||
           std::holds_alternative<change::DeleteResult>(change) ||
           std::holds_alternative<change::SetPar>(change);
}

void append_change(std::vector<Change>& changes, Change change) {
    if (const auto* clock = std::get_if<change::NoteClock>(&change))
        drop_last_clock(changes, clock->revision);
    if (auto* keep = std::get_if<change::KeepGame>(&change)) {
        drop_last_clock(changes, keep->replaces);
        const auto is_replaced = [&](const auto& earlier) { return earlier.game.revision == keep->replaces; };
        if (const auto earlier = take_last<change::KeepGame>(changes, is_replaced))
            keep->replaces = earlier->replaces;
    }
    changes.push_back(std::move(change));
}

std::string free_id(const std::string& game_id, const std::function<bool(const std::string&)>& is_taken) {
    std::string id = game_id;
    for (int number = 2; is_taken(id); ++number) id = concat(game_id, '-', number);
    return id;
}

const StoredGame* Contents::latest_game(const std::function<bool(const StoredGame&)>& matches) const {
    const auto found = std::find_if(games.rbegin(), games.rend(), matches);
    return found != games.rend() ? &*found : nullptr;
}

const StoredGame* Contents::game_with_id(std::string_view id) const {
    return latest_game([id](const StoredGame& game) { return game.id == id; });
}

const StoredGame* Contents::game_at_revision(std::string_view revision) const {
    return latest_game([revision](const StoredGame& game) { return game.revision == revision; });
}

const StoredGame* Contents::current_game(std::string_view puzzle) const {
    return latest_game([puzzle](const StoredGame& game) { return game.puzzle == puzzle; });
}

std::vector<StoredGame> Contents::shelf() const {
    std::vector<StoredGame> unfinished;
    std::copy_if(games.rbegin(), games.rend(), std::back_inserter(unfinished),
                 [](const StoredGame& game) { return game.unfinished; });
    return unfinished;
}

const Result* Contents::result_with_id(std::string_view id) const {
    const auto found = std::find_if(results.rbegin(), results.rend(),
                                    [id](const Result& result) { return result.id == id; });
    return found != results.rend() ? &*found : nullptr;
}

void Contents::apply(const Change& change) {
    std::visit([this](const auto& one) { apply_to(*this, one); }, change);
}

} // namespace gridplay::core
