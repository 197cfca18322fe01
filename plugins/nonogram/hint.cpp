#include "solver.hpp"

namespace nonogram {

namespace {

Hint<Move> point_at_mistake(const Board& board, const Grid<Mark>& picture) {
    for (const Cell cell : picture.cells()) {
        const Mark mark = board.marks[cell];
        if (mark == Mark::blank || mark == picture[cell]) continue;
        return {.moves = {{cell, Mark::blank}},
                .sentence = concat("the ", mark == Mark::filled ? "filled cell" : "cross", " at ",
                                   name_of(cell), " is a mistake"),
                .marks = {cell}};
    }
    return {};
}

/// The line that settles most cells as `mark`, if any settles one.
std::optional<Hint<Move>> best_line(const Board& board, const Knowledge& known, Mark mark) {
    Places forced = 0;
    int best = 0;
    for (int number = 0; number < board.lines(); ++number) {
        const Choices before = known.choices(number);
        const Choices after = narrow(board.clue(number), board.line(number).length, before).value();
        const Places settled =
            mark == Mark::filled ? before.empty ^ after.empty : before.filled ^ after.filled;
        if (count_of(settled) <= count_of(forced)) continue;
        forced = settled;
        best = number;
    }
    if (forced == 0) return std::nullopt;

    const Line line = board.line(best);
    Hint<Move> found;
    for (int place = 0; place < line.length; ++place) {
        found.marks.push_back(line.cell(place));
        if (((forced >> place) & 1U) != 0) found.moves.push_back({line.cell(place), mark});
    }
    const std::string cells = found.moves.size() > 1
                                  ? concat(found.moves.size(), " cells")
                                  : concat("its cell in ", Line{!line.is_row, first_of(forced), 0}.name());
    found.sentence = concat("the clue for ", line.name(), " forces ", cells, " to be ",
                            mark == Mark::filled ? "filled" : "empty");
    return found;
}

} // namespace

Hint<Move> hint(const Board& board, const Task& task) {
    Knowledge known{board};
    known.trust_marks();
    const Solutions from_here = find_solutions(known, 1, task.job);
    if (from_here.pictures.empty()) {
        const Solutions afresh = find_solutions(Knowledge{board}, 1, task.job);
        task.job.throw_if_stopped();
        if (afresh.pictures.empty()) return {{}, "no picture fits all the clues"};
        return point_at_mistake(board, afresh.pictures.front());
    }
    for (const Mark mark : {Mark::filled, Mark::crossed}) {
        if (std::optional<Hint<Move>> found = best_line(board, known, mark)) return std::move(*found);
    }
    for (const Cell cell : board.marks.cells()) {
        if (board.marks[cell] != Mark::blank || from_here.pictures.front()[cell] != Mark::filled) continue;
        return {
            {{cell, Mark::filled}},
            concat("no single line forces a cell now, but filling ", name_of(cell), " leads to a solution")};
    }
    return {{}, "the picture is complete"};
}

} // namespace nonogram
