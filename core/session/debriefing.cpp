#include "core/session/debriefing.hpp"

#include <set>

namespace gridplay::core {

Debriefing::Debriefing(Environment& environment, PuzzlePtr puzzle, SavedGame past,
                       const OptionValues& options)
    : environment_(&environment), puzzle_(std::move(puzzle)), past_(std::move(past)),
      timeline_(puzzle_, past_) {
    seek(timeline_.size() - 1);
    work_ =
        environment.workers.start(puzzle_->budget(), [puzzle = puzzle_, game = timeline_, options](Job& job) {
            return debrief(*puzzle, game, options, job);
        });
}

void Debriefing::seek(std::size_t moment) {
    const std::size_t wanted = std::min(moment, timeline_.size() - 1);
    board_ = timeline_.board_at(wanted);
    moment_ = wanted;
    mark_findings();
}

std::vector<const Debrief::WrongEntry*> Debriefing::entries_just_made() const {
    std::vector<const Debrief::WrongEntry*> made;
    if (!findings_) return made;
    for (const Debrief::WrongEntry& wrong : findings_->wrong_entries) {
        if (wrong.made == moment_) made.push_back(&wrong);
    }
    return made;
}

const Debrief::Pause* Debriefing::pause() const {
    if (!findings_) return nullptr;
    for (const Debrief::Pause& found : findings_->pauses) {
        if (found.moment == moment_) return &found;
    }
    return nullptr;
}

std::optional<std::size_t> Debriefing::finding_towards(int way) const {
    if (!findings_) return std::nullopt;
    std::set<std::size_t> moments;
    for (const Debrief::WrongEntry& wrong : findings_->wrong_entries) moments.insert(wrong.made);
    for (const Debrief::Pause& found : findings_->pauses) moments.insert(found.moment);
    if (moments.empty()) return std::nullopt;
    if (way > 0) return moment_ < *moments.rbegin() ? *moments.upper_bound(moment_) : *moments.begin();
    return moment_ > *moments.begin() ? *std::prev(moments.lower_bound(moment_)) : *moments.rbegin();
}

/// Marks are the plugin's own text, so those of two findings can't be joined.
void Debriefing::mark_findings() {
    marks_.clear();
    if (!findings_) return;
    for (const Debrief::WrongEntry& wrong : findings_->wrong_entries) {
        if (wrong.made <= moment_ && moment_ < wrong.mended.value_or(timeline_.size()))
            marks_ = wrong.entry.marks;
    }
    if (pause() != nullptr && entries_just_made().empty()) marks_ = pause()->easiest_step.marks;
}

Game Debriefing::game_from_here() const {
    Game game{puzzle_, timeline_.start(), past_.origin};
    game.note_help();
    for (const std::string& step : timeline_.steps_to(moment_)) game.play(step, environment_->now);
    return game;
}

void Debriefing::apply_to(BoardView& view) const {
    view.ui = nullptr;
    view.hint_marks = marks_;
    if (pause() != nullptr && entries_just_made().empty()) view.hint_moves = pause()->easiest_step.moves;
}

bool Debriefing::update() {
    if (!work_.ready()) return false;
    try {
        findings_ = work_.take();
    } catch (const std::exception& error) {
        failure_ = error.what();
    }
    mark_findings();
    return true;
}

} // namespace gridplay::core
