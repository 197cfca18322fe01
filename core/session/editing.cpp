#include "core/session/editing.hpp"

#include "core/errors.hpp"

#include <cassert>

namespace gridplay::core {

Editing::Editing(Environment& environment, PuzzlePtr puzzle, const State& board, OptionValues options)
    : environment_(&environment), puzzle_(std::move(puzzle)), options_(std::move(options)),
      ui_(puzzle_->new_ui()), history_{board} {
    read_last_draft();
    check();
}

bool Editing::handle(const Event& event) {
    const State edited = puzzle_->edit(board(), ui_, event, options_);
    if (edited) replace(edited);
    return edited != nullptr;
}

void Editing::replace(State board) {
    if (puzzle_->standing(board).size != puzzle_->standing(this->board()).size) ui_ = puzzle_->new_ui();
    history_.push_back(std::move(board));
    keep_draft();
    check();
}

void Editing::undo() {
    assert(can_undo());
    history_.pop_back();
    if (can_undo()) keep_draft();
    ui_ = puzzle_->new_ui();
    check();
}

void Editing::read_last_draft() {
    const std::string text = environment_->store.setting(draft_key());
    if (text.empty() || text == puzzle_->format(board())) return;
    try {
        last_draft_ = puzzle_->parse(text);
    } catch (const Error&) {
        // The plugin has changed its notation since.
    }
}

void Editing::keep_draft() {
    const std::string text = puzzle_->format(board());
    try {
        puzzle_->parse(text);
        environment_->store.set(draft_key(), text);
    } catch (const Error&) {
        // The puzzle can't read this half-made board back, so the one before it stays.
    }
}

void Editing::check() {
    verdict_.reset();
    if (puzzle_->abilities().solves())
        checking_ = start_solving(*environment_, puzzle_, puzzle_->finish_edit(board()), options_);
}

bool Editing::update() {
    if (!checking_.ready()) return false;
    verdict_ = checking_.take();
    return true;
}

} // namespace gridplay::core
