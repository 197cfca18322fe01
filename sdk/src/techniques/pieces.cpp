// What a person sees in the pieces that still fit.

#include "model/subjects.hpp"
#include "techniques/one_rule.hpp"
#include "techniques/several_counts.hpp"

namespace gridplay::logic {

namespace {

using PieceOptions = std::vector<const PieceChoice::Option*>;

PieceOptions options_left(const PieceChoice& choice, const Findings& findings) {
    const auto is_true = [&findings](Fact fact) { return findings.is_true(fact); };
    const auto marks_made = std::count_if(choice.marks.begin(), choice.marks.end(), is_true);
    PieceOptions left;
    left.reserve(choice.options.size());
    for (const PieceChoice::Option& option : choice.options) {
        if (findings.is_false(option.is_used)) continue;
        if (marks_made > 0 && std::count_if(option.needs.begin(), option.needs.end(), is_true) < marks_made)
            continue;
        if (findings.is_true(option.is_used)) return {&option};
        left.push_back(&option);
    }
    return left;
}

/// What all the options need, and the opposites of the marks that none does. It is only what is new.
Facts shared_by(const PieceOptions& options, const PieceChoice& choice, const Findings& findings) {
    Facts shared;
    for (const Fact fact : options.front()->needs) {
        const auto needs_it = [fact](const PieceChoice::Option* option) {
            return lists(option->needs, fact);
        };
        if (!findings.is_true(fact) && std::all_of(options.begin() + 1, options.end(), needs_it))
            shared.push_back(fact);
    }
    for (const Fact mark : choice.marks) {
        const auto needs_it = [mark](const PieceChoice::Option* option) {
            return lists(option->needs, mark);
        };
        if (!findings.is_false(mark) && std::none_of(options.begin(), options.end(), needs_it))
            shared.push_back(!mark);
    }
    return shared;
}

/// The marks or walls are one step. Once they are drawn, the crosses that go with them need no hint.
void draw_only_option(const PieceChoice::Option& option, Facts shared, const Rule& rule, Findings& findings) {
    const Technique& technique = rule.technique != nullptr ? *rule.technique : techniques::only_shape;
    const char* words =
        rule.technique != nullptr ? "only one shape can still cover {}" : "only one shape fits {}";
    const auto crosses =
        std::stable_partition(shared.begin(), shared.end(), [](Fact fact) { return !fact.is_denial(); });
    if (crosses == shared.begin()) {
        shared.push_back(option.is_used);
        return findings.force_all(shared, {technique.obvious(), words, rule.subject});
    }
    findings.force_all({shared.begin(), crosses}, {technique, words, rule.subject});
    findings.force_all({crosses, shared.end()}, {technique, words, rule.subject});
}

/// Draws each piece that is left in turn, and sees whether that soon breaks a rule.
class PieceTrier {
public:
    PieceTrier(Knowledge knowledge, const Wording* wording, Findings& findings)
        : knowledge_(std::move(knowledge)), wording_(wording), findings_(findings),
          known_(knowledge_.steps().count()) {
        knowledge_.forget_after(known_);
    }

    void try_rule(const PieceChoice& choice, const Rule& rule, const Technique& technique) {
        constexpr std::size_t most_pictured = 16;
        PieceOptions options = options_left(choice, findings_);
        const std::size_t tried = options.size();
        if (tried < 2 || tried > most_pictured) return;
        faults_.clear();
        std::erase_if(options, [&](const auto* option) { return breaks_a_rule(*option, technique); });
        if (options.size() == tried) return;
        if (options.empty())
            return findings_.fail({}, {technique, "every shape for {} would break a rule", rule.subject});
        Reason reason{technique, "", rule.subject};
        if (wording_ != nullptr) reason.words = words_for(tried, options.size());
        findings_.force_all(shared_by(options, choice, findings_), std::move(reason));
    }

private:
    bool breaks_a_rule(const PieceChoice::Option& option, const Technique& technique) {
        // The first round draws it, and the second rules out the pieces that are in its way.
        const bool looks_further = technique.difficulty == Difficulty::hard;
        knowledge_.learn({option.is_used});
        const bool holds = looks_further ? knowledge_.follow(2) : knowledge_.follow_nearby(1);
        if (!holds && wording_ != nullptr) note_fault();
        knowledge_.forget_after(known_);
        return !holds;
    }

    void note_fault() {
        const Rule& broken = knowledge_.rules()[knowledge_.contradiction().rule];
        if (broken.is_definition) return;
        std::string fault = wording_->how_broken(broken, knowledge_.truth());
        if (!lists(faults_, fault)) faults_.push_back(std::move(fault));
    }

    std::string words_for(std::size_t tried, std::size_t left) {
        constexpr std::size_t most_named = 2;
        const auto dropped = static_cast<int>(tried - left);
        const bool has_more = faults_.size() > most_named;
        faults_.resize(std::min(faults_.size(), most_named));
        if (has_more || faults_.empty()) faults_.emplace_back("a rule would break in a like way");
        return concat(Wording::counted(static_cast<int>(tried), {"shape", "shapes"}), " fit {}, but with ",
                      dropped == 1 ? "one" : Wording::in_words(dropped), " of them ", listed(faults_, "or"),
                      left == 1 ? ". In the one that is left," : ". In all the rest,");
    }

    Knowledge knowledge_;
    const Wording* wording_;
    Findings& findings_;
    int known_;
    std::vector<std::string> faults_;
};

} // namespace

void look_at(const PieceChoice& choice, const Rule& rule, Findings& findings) {
    const PieceOptions options = options_left(choice, findings);
    if (options.empty()) return findings.fail(choice.marks);
    if (findings.wants_only_failures || (options.size() > 1 && !findings.allows(choice.overlap->difficulty)))
        return;
    Facts shared = shared_by(options, choice, findings);
    if (options.size() == 1) return draw_only_option(*options.front(), std::move(shared), rule, findings);
    if (shared.empty()) return;
    Reason reason{*choice.overlap, "", rule.subject};
    if (findings.is_for_hint)
        reason.words = concat(Wording::in_words(count_of(options)), " shapes ",
                              rule.technique != nullptr ? "can still cover" : "still fit",
                              options.size() == 2 ? " {}. In both," : " {}. In all of them,");
    findings.force_all(shared, std::move(reason));
}

void find_by_trying_pieces(const Knowledge& knowledge, const Wording* wording, Findings& findings) {
    std::optional<PieceTrier> trier;
    const std::size_t found_before = findings.forced.size();
    for (const Technique* technique : {&techniques::clashing_shapes, &techniques::crowding_shapes}) {
        if (!findings.allows(technique->difficulty) || findings.forced.size() > found_before) return;
        for (const Rule& rule : knowledge.rules().list()) {
            const auto* choice = shape_of<PieceChoice>(rule);
            if (choice == nullptr || choice->overlap->difficulty >= technique->difficulty) continue;
            if (findings.job != nullptr) findings.job->throw_if_stopped();
            if (!trier) trier.emplace(knowledge, wording, findings);
            trier->try_rule(*choice, rule, *technique);
        }
    }
}

} // namespace gridplay::logic
