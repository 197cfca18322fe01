#include "tests/support/puzzles.hpp"

namespace gridplay::test {

const core::Catalog& shipped_catalog() {
    static const core::Catalog catalog{{shipped_plugins}};
    return catalog;
}

core::OptionValues TextPuzzle::options(std::string_view assignments) const {
    core::OptionValues values = puzzle_->default_options();
    values.assign_all(assignments);
    return values;
}

std::string TextPuzzle::deal(Size size, std::uint64_t seed, std::string_view assignments) const {
    core::Job job;
    return puzzle_->format(puzzle_->deal(size, seed, options(assignments), job).state);
}

std::string TextPuzzle::read(std::string_view text, Size flat_size) const {
    return puzzle_->format(puzzle_->parse(text, {flat_size}));
}

std::string TextPuzzle::read_with(std::string_view text, const core::OptionTexts& options) const {
    return puzzle_->format(puzzle_->parse(text, {.options = options}));
}

std::string TextPuzzle::after(std::string_view board, std::string_view moves) const {
    return puzzle_->format(puzzle_->apply(puzzle_->parse(board), moves).state);
}

bool TextPuzzle::wins(std::string_view board, std::string_view moves) const {
    return puzzle_->is_won(puzzle_->apply(puzzle_->parse(board), moves).state);
}

core::Answer TextPuzzle::solve(std::string_view board, const core::SolveRequest& request,
                               std::string_view assignments) const {
    core::Job job{puzzle_->budget()};
    return core::solve(*puzzle_, puzzle_->parse(board), options(assignments), request, job);
}

core::Reaction TextPuzzle::react(std::string_view board, const std::vector<Event>& events,
                                 std::string_view assignments) const {
    const core::UiState ui = puzzle_->new_ui();
    core::Reaction reaction;
    for (const Event& event : events)
        reaction = puzzle_->input(puzzle_->parse(board), ui, event, options(assignments));
    return reaction;
}

core::Scene TextPuzzle::scene(const core::BoardView& view) const {
    core::Scene shapes;
    core::record_board(shapes, core::Theme::dark(), {100}, *puzzle_, view);
    return shapes;
}

Event click(Cell cell, Mouse button) {
    return {Event::Kind::pointer_down, static_cast<std::uint32_t>(button), center_of(cell),
            static_cast<std::uint32_t>(button)};
}

Event release(Cell cell, Mouse button) {
    return {Event::Kind::pointer_up, static_cast<std::uint32_t>(button), center_of(cell)};
}

Event hover(Cell cell) {
    return {Event::Kind::pointer_move, 0, center_of(cell)};
}

Event key(Key pressed, std::uint32_t modifiers) {
    return {.kind = Event::Kind::key, .code = static_cast<std::uint32_t>(pressed), .modifiers = modifiers};
}

std::map<std::string, int> distances_from(const TextPuzzle& puzzle, const std::string& goal, std::size_t most,
                                          int repeats) {
    std::map<std::string, int> found{{goal, 0}};
    std::vector<core::State> queue{puzzle->parse(goal)};
    for (std::size_t next = 0; next < queue.size() && found.size() < most; ++next) {
        const int distance = found.at(puzzle->format(queue[next])) + 1;
        for (const std::string& move : puzzle->legal_moves(queue[next])) {
            core::State board = queue[next];
            for (int time = 0; time < repeats; ++time) board = puzzle->apply(board, move).state;
            if (found.emplace(puzzle->format(board), distance).second) queue.push_back(board);
        }
    }
    return found;
}

std::string hardest_hint_to_win(const TextPuzzle& puzzle, const std::string& board) {
    constexpr std::string_view grades = "easy medium hard expert";
    std::string hardest = "easy";
    for (core::State state = puzzle->parse(board); !puzzle->is_won(state);) {
        core::Job job;
        const core::HintText hint = puzzle->hint({state, puzzle.options(""), job});
        if (hint.moves.empty() || puzzle->standing(state).status.phase != Phase::playing) return "";
        if (grades.find(hint.difficulty) > grades.find(hardest)) hardest = hint.difficulty;
        state = puzzle->apply(state, hint.moves).state;
    }
    return hardest;
}

std::string failure_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "";
}

} // namespace gridplay::test
