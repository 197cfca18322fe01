#include "app/ui/play/editor.hpp"

namespace gridplay::ui {

Editor::Editor(Host& host, core::PuzzlePtr puzzle, const core::State& board, core::OptionValues options)
    : host_(&host), puzzle_(std::move(puzzle)), options_(std::move(options)),
      ui_(puzzle_->new_ui()), history_{board} {
    check();
}

void Editor::handle(const Event& event) {
    if (core::State edited = puzzle_->edit(board(), ui_, event, options_)) {
        replace(std::move(edited));
        host_->play(render::Sound::soft);
    }
}

void Editor::replace(core::State board) {
    if (puzzle_->standing(board).size != puzzle_->standing(this->board()).size) ui_ = puzzle_->new_ui();
    history_.push_back(std::move(board));
    check();
}

void Editor::undo() {
    history_.pop_back();
    ui_ = puzzle_->new_ui();
    check();
}

void Editor::check() {
    verdict_.reset();
    if (puzzle_->abilities().solves()) checking_ = start_solving(*host_, puzzle_, board(), options_);
}

bool Editor::update() {
    if (!checking_.ready()) return false;
    verdict_ = checking_.take();
    return true;
}

} // namespace gridplay::ui
