#include "search/search.hpp"
#include "solving/model.hpp"

namespace gridplay::logic {

namespace {

/// Digits and colours go in reading order, which meets the fewest dead ends. Marks and lines go anywhere.
void add_random_wishes(const Rules& rules, int layer, int percent_marked, Rng& rng, Facts& wishes) {
    const AnswerLayer& kind = rules.board().layers().answer(layer);
    Facts marks;
    for (int slot = 0; slot < kind.slot_count(rules.board().size()); ++slot) {
        if (!rules.is_playable(layer, slot)) continue;
        if (rules.has_many_values(layer)) {
            Facts values;
            for (const int value : rules.values(layer))
                values.push_back(rules.fact_of(layer, slot, {value, value != unlisted}));
            rng.shuffle(values);
            wishes.insert(wishes.end(), values.begin(), values.end());
        } else if (kind.fills_every_place()) {
            wishes.push_back(rules.fact_of(layer, slot, {rng.coin() ? 0 : 1}));
        } else {
            const bool is_marked = percent_marked >= 100 || rng.below(100) < percent_marked;
            marks.push_back(rules.fact_of(layer, slot, {marked, is_marked}));
        }
    }
    rng.shuffle(marks);
    wishes.insert(wishes.end(), marks.begin(), marks.end());
}

} // namespace

bool engine::fill(const Genre& genre, Board& board, Rng& rng, int percent_marked) {
    constexpr std::uint64_t most_conflicts = 5000;
    const std::shared_ptr<const Model> model = Model::of(genre, board);
    const Rules& rules = model->rules();
    Facts wishes;
    for (int layer = 0; layer < genre.layers.answer_count(); ++layer)
        add_random_wishes(rules, layer, percent_marked, rng, wishes);
    Facts given = stated_by(rules, board);
    for (const Fact wish : wishes) {
        if (rules.meaning_of(wish).claim.value == unlisted) given.push_back(wish);
    }
    search::Search search{model->network(), given};
    search.wish(std::move(wishes));
    if (search.find([&] { return search.conflicts() > most_conflicts; }) != search::Outcome::found)
        return false;
    enter_values(rules, search.solution(), board);
    return true;
}

} // namespace gridplay::logic
