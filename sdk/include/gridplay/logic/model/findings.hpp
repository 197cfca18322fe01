#pragma once

#include <gridplay/logic/model/facts.hpp>
#include <gridplay/puzzle/job.hpp>

namespace gridplay::logic {

enum class Difficulty : std::uint8_t { easy, medium, hard, expert };

using gridplay::name_of;
constexpr const char* name_of(Difficulty difficulty) {
    return std::array{"easy", "medium", "hard", "expert"}[static_cast<std::size_t>(difficulty)];
}

/// A kind of step, under the name that players know it by.
struct Technique {
    const char* name = "rule";
    Difficulty difficulty = Difficulty::easy;
    /// For its lesson. "{one}" and "{many}" stand for what the player puts down: "bulb", "bulbs".
    const char* description = "";
    int effort = 20;         ///< From 0 to 90. Of two steps of one difficulty, a hint takes that with less.
    bool is_obvious = false; ///< What it rules out is seen at a glance, and needs no hint.

    /// The same, for the findings that need no hint.
    constexpr Technique obvious() const { return {name, difficulty, description, effort, true}; }
};

/// Why something is forced, or broken.
struct Reason {
    /// An arrow from one pencil mark to another.
    struct Link {
        Fact from;
        Fact to;
        int step = 0; ///< The number that the words give it, if any.
    };

    Technique technique{};
    /// "{}" stands for the place. A hint goes on with ", so" and what follows, but after a full stop it
    /// begins a new sentence, and after a comma it leaves out "so".
    std::string words{};
    Subject place{};
    std::vector<Subject> also{}; ///< More for the hint to mark.
    std::string where{};         ///< A hint's first stage, if it is more than "look at {}".
    Facts pencil_marks{};        ///< The digits that a pattern is made of. A denial is drawn as false.
    std::vector<Link> links{};
};

/// What a rule can see, and what it concludes.
class Findings {
public:
    /// `truth` is 1 at the code of each fact that is true.
    Findings(std::span<const std::uint8_t> truth, Difficulty hardest) : truth_(truth), hardest_(hardest) {}

    bool is_true(Fact fact) const {
        if (facts_read != nullptr) facts_read->push_back(fact);
        return truth_[static_cast<std::size_t>(fact.code)] != 0;
    }
    bool is_false(Fact fact) const { return is_true(!fact); }
    bool is_open(Fact fact) const { return !is_true(fact) && !is_false(fact); }
    /// If not, a finding of that difficulty is dropped, so it needn't be looked for.
    bool allows(Difficulty difficulty) const { return difficulty <= hardest_; }

    /// Forcing a false fact fails. With no reason, it has the rule's words.
    void force(Fact fact) { add(fact, no_reason); }
    void force(Fact fact, Reason reason);
    /// As one step.
    void force_all(const Facts& facts, Reason reason);
    /// `culprits` are drawn in red, and so is the clue at the reason's place.
    void fail(const Facts& culprits = {}) { add_failure(culprits, no_reason, false); }
    void fail(const Facts& culprits, Reason reason);

    // ---- For the kit ----

    static constexpr int no_reason = -1;

    struct Forced {
        Fact fact;
        int reason;
        std::size_t reads; ///< How many of `facts_read` came before it.
    };
    struct Failure {
        Facts culprits;
        int reason;
        std::size_t reads;
        bool was_forcing; ///< So the reason says why the fact holds, and not what is broken.
    };

    bool has_failed() const { return !failures.empty(); }
    bool has_forced(Fact fact) const;
    /// Null for one that has only the rule's words.
    const Reason* reason_of(const Forced& finding) const { return reason_at(finding.reason); }
    const Reason* reason_of(const Failure& failure) const { return reason_at(failure.reason); }
    bool is_obvious(const Forced& finding) const;
    void clear();

    std::vector<Forced> forced;
    std::vector<Failure> failures;
    std::vector<Reason> reasons;
    Facts* facts_read = nullptr; ///< Where each fact that is asked about is listed, if anywhere.
    bool is_for_hint = false;    ///< Otherwise nobody reads the words or sees the marks.
    bool wants_only_failures = false;
    bool wants_techniques = true;  ///< Otherwise only their difficulty matters, and whether they are obvious.
    bool is_thorough = false;      ///< It includes the techniques that are too slow for dealing.
    bool has_one_solution = false; ///< That has been proven of the puzzle.
    const Job* job = nullptr;      ///< For those slow techniques to heed.

private:
    const Reason* reason_at(int index) const {
        return index == no_reason ? nullptr : &reasons[static_cast<std::size_t>(index)];
    }
    void add(Fact fact, int reason);
    void add_failure(const Facts& culprits, int reason, bool was_forcing);

    std::span<const std::uint8_t> truth_;
    Difficulty hardest_;
};

} // namespace gridplay::logic
