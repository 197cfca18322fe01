#include "app/ui/host/words.hpp"

#include "core/overloaded.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

Message trouble(std::string_view text) {
    return {core::as_sentence(text), true};
}

std::string_view failure_prefix(core::Work work) {
    switch (work) {
    case core::Work::resume:
    case core::Work::catch_up: return "that game can't be resumed: ";
    case core::Work::replay: return "that game can't be replayed: ";
    case core::Work::paste: return "can't paste: ";
    default: return "";
    }
}

std::string_view reason_for(core::Unranked unranked) {
    switch (unranked) {
    case core::Unranked::helped: return "you had help";
    case core::Unranked::own_board: return "the board was your own";
    case core::Unranked::own_seed: return "the seed was your own";
    case core::Unranked::seen_before: return "you had seen this deal before";
    }
    return "";
}

} // namespace

Message message_for(const core::Notice& notice) {
    using namespace core::notice;
    return std::visit(
        core::Overloaded{
            [](const Began& began) {
                const bool caught_up = began.how == Began::How::from_another_window;
                return Message{caught_up ? "This game has gone on in another window." : ""};
            },
            [](const Refused& refused) { return Message{core::as_sentence(refused.reason)}; },
            [](const Checkpoint& checkpoint) {
                constexpr std::array words{"Checkpoint set. Ctrl+J comes back to it.", "Checkpoint removed.",
                                           "Back at the checkpoint."};
                return Message{words[static_cast<std::size_t>(checkpoint.what)]};
            },
            [](const LostRank&) { return Message{"This game will not count towards your records."}; },
            [](const Unsolvable& unsolvable) {
                return trouble("this can't be solved from here: " + unsolvable.reason);
            },
            [](const WorkStopped&) { return Message{"Stopped."}; },
            [](const Failed& failed) { return trouble(concat(failure_prefix(failed.work), failed.cause)); },
            [](const PastedNonsense& pasted) {
                return trouble(
                    concat("can't paste: as a board, ", pasted.as_board, ". As moves, ", pasted.as_moves));
            },
            [](const auto& /*wordless*/) { return Message{}; }},
        notice);
}

std::string verdict_for(const core::notice::Won& won) {
    using Feat = core::notice::Won::Feat;
    if (won.unranked) return concat("Not ranked: ", reason_for(*won.unranked));
    switch (won.feat) {
    case Feat::best_time: return "A new best time";
    case Feat::fewest_possible: return "The fewest possible";
    case Feat::fewest_yet: return "Your fewest yet";
    default: return "";
    }
}

std::string_view name_of(core::Work work) {
    switch (work) {
    case core::Work::deal: return "Dealing";
    case core::Work::advise: return "Solving";
    case core::Work::lesson: return "Preparing the lesson";
    case core::Work::move: return "Making the move";
    case core::Work::paste: return "Reading the clipboard";
    default: return "Opening the game";
    }
}

} // namespace gridplay::ui
