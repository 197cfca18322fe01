#pragma once

#include <gridplay/logic/model/rules.hpp>
#include <gridplay/puzzle/teaching.hpp>
#include <gridplay/values/rng.hpp>

#include <map>

namespace gridplay::logic {

/// What a puzzle adds to the lessons that its rules bring. A technique goes by its name as the kit or the
/// rules give it, before any renaming.
class Syllabus {
public:
    /// Its hints and its lesson use that name and those words. Empty ones leave what it has.
    void rename(std::string_view technique, std::string name, std::string description = "");
    /// It is taught as part of another, and its hints take that one's name. This is for a technique that the
    /// puzzle never needs, or that its players don't tell apart.
    void merge(std::string_view technique, std::string_view into);
    /// For one that the rules of the sample board don't name: a finding's own, or a rare rule's.
    void add(const Technique& technique) { added_.push_back(technique); }
    /// For one that the usual deals of its difficulty seldom need.
    void practise_on(std::string_view technique, teaching::Boards boards);

    /// The rules of that board bring more techniques, which are practised on deals with those options.
    void add_variant(std::string sample, std::string options) {
        variants.push_back({std::move(sample), std::move(options)});
    }

    Size first_size{};    ///< Of the first board. Zero leaves it to the kit.
    std::string advice{}; ///< What the first board's guide begins with.
    std::string solved_caption = "a solved board";

    // ---- For the kit ----

    struct Variant {
        std::string sample;
        std::string options;
    };
    std::vector<Variant> variants{};

    /// A technique, and the options of the deals that need it.
    struct Topic {
        Technique technique;
        std::string options{};
    };

    /// What the hints call it.
    std::string name_for(std::string_view technique) const;
    /// A lesson for each of the topics, and for those that were added. `thing` is what the player puts down.
    /// `dealt` is the hardest difficulty that the puzzle deals.
    teaching::Course course(std::vector<Topic> topics, const Noun& thing, Difficulty dealt) const;
    /// The same for the techniques that such rules can use.
    teaching::Course course(const Rules& rules, const Noun& thing, Difficulty dealt) const;

private:
    struct Change {
        std::string name{};
        std::string description{};
        std::string merged_into{};
        std::optional<teaching::Boards> boards{};
    };

    Change change_to(std::string_view technique) const;

    std::map<std::string, Change, std::less<>> changes_;
    std::vector<Technique> added_;
};

/// For `varied_example`, in a puzzle that is the same when it is turned or mirrored. It must have only clues
/// that lie in cells and point no way, and the board no entries but givens.
Board turned_at_random(const Board& board, Rng& rng);

} // namespace gridplay::logic
