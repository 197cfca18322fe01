// Each kind of rule is shown broken, by the smallest change to a solved board that does it.

#include "hints/showing.hpp"
#include "solving/solutions.hpp"
#include "techniques/one_rule.hpp"
#include "techniques/several_counts.hpp"
#include "techniques/wording.hpp"

namespace gridplay::logic {

namespace {

using Shows = teaching::RulePicture::Shows;

/// A picture has no coordinates, and frames what it means: "the 2 at r1c3" becomes "this 2".
std::string without_coordinates(std::string_view caption) {
    const auto names_a_cell = [](std::string_view word) {
        return word.size() >= 4 && word[0] == 'r' && is_digit(word[1]);
    };
    std::vector<std::string_view> kept;
    for (const std::string_view word : split(caption, ' ')) {
        if (!names_a_cell(word) || kept.empty()) {
            kept.push_back(names_a_cell(word) ? "this cell" : word);
        } else if (kept.back() == "at" || kept.back() == "from") {
            kept.pop_back();
            if (const auto article = std::find(kept.rbegin(), kept.rend(), "the"); article != kept.rend())
                *article = "this";
        } else if (kept.back() == "cell") {
            kept.back() = "this cell";
        } else {
            kept.push_back(word);
        }
    }
    std::string words;
    for (const std::string_view word : kept) words += concat(words.empty() ? "" : " ", word);
    return words;
}

class RuleBreaker {
public:
    RuleBreaker(const Genre& genre, const Model& model, Board solved, const Job& job)
        : genre_(genre), rules_(model.rules()), wording_(rules_, genre.all_terms()),
          solved_(std::move(solved)), job_(job) {}

    std::vector<teaching::RulePicture> pictures() && {
        constexpr std::size_t most_pictures = 8;
        for (int layer = 0; layer < genre_.layers.answer_count(); ++layer) {
            change_each_place(layer);
            if (const std::optional<Lattice> lattice = genre_.layers.answer(layer).lattice(solved_.size()))
                flip_each_face(layer, *lattice);
        }
        std::stable_sort(breaches_.begin(), breaches_.end(),
                         [](const Breach& a, const Breach& b) { return a.rule < b.rule; });
        std::vector<teaching::RulePicture> all{
            {text_of(solved_), genre_.syllabus.solved_caption, Shows::solution}};
        for (Breach& breach : std::span{breaches_}.first(std::min(breaches_.size(), most_pictures)))
            all.push_back(std::move(breach.picture));
        return all;
    }

private:
    struct Breach {
        std::string kind;
        int rule;
        std::size_t clutter; ///< It grows with all that would distract from the rule.
        teaching::RulePicture picture;
    };

    /// Crosses would only distract.
    std::string text_of(Board board) const {
        for (int layer = 0; layer < genre_.layers.answer_count(); ++layer) {
            for (Slot& slot : board.slots(layer)) {
                if (slot.value == crossed && !genre_.layers.answer(layer).fills_every_place()) slot = {};
            }
        }
        return engine::write_board(genre_, board);
    }

    void change_each_place(int layer) {
        for (int index = 0; index < count_of(solved_.slots(layer)); ++index) {
            if (!rules_.is_playable(layer, index) || solved_.slot_at(layer, index).is_given) continue;
            for (const int value : rules_.values(layer)) {
                Board changed = solved_;
                if (value != unlisted && std::exchange(changed.slot_at(layer, index).value, value) != value)
                    weigh(changed);
            }
        }
    }

    /// That leaves no loose end, so it can break what a single line can't without also branching.
    void flip_each_face(int layer, const Lattice& lattice) {
        for (const Cell corner : lattice.points().cells()) {
            const Cell far = corner.step(Direction::right).step(Direction::down);
            Board changed = solved_;
            int flipped = 0;
            for (const auto& [point, way] :
                 {std::pair{corner, Direction::right}, std::pair{corner, Direction::down},
                  std::pair{far, Direction::left}, std::pair{far, Direction::up}}) {
                const std::optional<Place> side =
                    lattice.points().contains(far) ? lattice.side_from(point, way) : std::nullopt;
                if (!side || !rules_.is_playable(layer, static_cast<int>(solved_.slot_index(*side))))
                    continue;
                Slot& slot = changed.slot(layer, *side);
                slot.value = slot.value == marked ? crossed : marked;
                ++flipped;
            }
            if (flipped == 4) weigh(changed);
        }
    }

    /// Rules are of one kind if they say the same but for their numbers.
    std::string kind_of(const Rule& rule, const Truth& truth) const {
        std::string words = wording_.how_broken(rule, truth);
        if (!rule.shape && rule.broken_words == nullptr)
            words = concat(rule.subject.name, Tally::of(rule, truth).trues > rule.most ? " over" : " under");
        for (const std::string_view way : {"across", "down", "left", "right", "above", "below"}) {
            if (const std::size_t at = words.find(way); at != std::string::npos) words.erase(at, way.size());
        }
        std::erase_if(words, is_digit);
        return words;
    }

    void weigh(const Board& board) {
        job_.throw_if_stopped();
        const Truth truth = truth_if_finished(rules_, board);
        std::vector<int> broken;
        for (int index = 0; index < rules_.count(); ++index) {
            const Rule& rule = rules_[index];
            Findings findings{truth.by_code(), difficulty_to_check(rule)};
            if (!rule.is_definition && !rule.is_implied && !rule.facts.empty()) check(rule, findings);
            if (findings.has_failed()) broken.push_back(index);
        }
        for (const int index : broken) {
            const Rule& rule = rules_[index];
            const bool has_too_few = !rule.shape && Tally::of(rule, truth).trues < rule.least;
            // A full group lacks one digit only by having another twice.
            if (has_too_few && counts_digits(rules_, rule) && rule.most == 1) continue;

            // Something that is there is plainer to see than something that is missing.
            const std::size_t clutter = broken.size() + (has_too_few ? rules_.list().size() : 0);
            const std::string kind = kind_of(rule, truth);
            const auto known = std::find_if(breaches_.begin(), breaches_.end(),
                                            [&kind](const Breach& breach) { return breach.kind == kind; });
            if (known != breaches_.end() && known->clutter <= clutter) continue;
            Breach breach{kind, index, clutter, picture_of(board, rule, truth)};
            (known != breaches_.end() ? *known : breaches_.emplace_back()) = std::move(breach);
        }
    }

    std::vector<MarkedArea> areas_of_breach(const Board& board, const Rule& rule, const Truth& truth) const {
        constexpr MarkedArea::Role role = MarkedArea::Role::mistake;
        std::vector<MarkedArea> areas;
        Showing{rules_, board}.mark_rule(rule, role, areas);
        Findings findings{truth.by_code(), difficulty_to_check(rule)};
        findings.is_for_hint = true;
        check(rule, findings);
        const Reason* reason = findings.reason_of(findings.failures.front());
        if (!areas.empty() || reason == nullptr) return areas;
        for (const Subject& part : reason->also) areas.push_back({part.area, role});
        if (areas.empty() && reason->place.area != Rect{}) areas.push_back({reason->place.area, role});
        return areas;
    }

    teaching::RulePicture picture_of(Board board, const Rule& rule, const Truth& truth) const {
        teaching::RulePicture picture{.board = "",
                                      .caption = without_coordinates(wording_.how_broken(rule, truth)),
                                      .shows = Shows::mistake,
                                      .areas = areas_of_breach(board, rule, truth)};
        keep_only_digits_of(rule, board);
        picture.board = text_of(std::move(board));
        return picture;
    }

    /// One wrong digit breaks several rules, and on a full board they would all show.
    void keep_only_digits_of(const Rule& rule, Board& board) const {
        Board fewer = board.fresh();
        for (const Fact fact : rule.facts) {
            if (!rules_.is_seen(fact) || !rules_.layer_of(fact).fills_every_place()) return;
            const Rules::Meaning meaning = rules_.meaning_of(fact);
            fewer.slot_at(meaning.layer, meaning.slot) = board.slot_at(meaning.layer, meaning.slot);
        }
        board = std::move(fewer);
    }

    const Genre& genre_;
    const Rules& rules_;
    Wording wording_;
    Board solved_;
    const Job& job_;
    std::vector<Breach> breaches_;
};

} // namespace

std::vector<teaching::RulePicture> engine::rule_pictures(const Genre& genre, const Board& board,
                                                         const Job& job) {
    const Model model{genre, board};
    std::optional<Board> solved = any_solution(model, board, job);
    if (!solved) return {};
    return RuleBreaker{genre, model, std::move(*solved), job}.pictures();
}

} // namespace gridplay::logic
