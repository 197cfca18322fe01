#pragma once

#include <gridplay/logic/puzzle/syllabus.hpp>
#include <gridplay/puzzle/solving.hpp>
#include <gridplay/puzzle/status.hpp>
#include <gridplay/text/tatham.hpp>
#include <gridplay/values/rng.hpp>

namespace gridplay::logic {

/// What puzz.link calls the puzzle.
struct PuzzLink {
    std::string_view names{};       ///< With spaces between. The first is the one that is written.
    std::string_view plain_flags{}; ///< The letters before a link's size that change only its look.
};

/// The fewest cells with which each difficulty can be dealt.
struct FewestCells {
    static constexpr int unreachable = -1;

    int easy = 0;
    int medium = 0;
    int hard = 0;
    int expert = unreachable; ///< It is for Latin squares, which alone have named techniques that hard.
};

/// As large as published boards come.
inline constexpr Size largest_published{100, 100};

/// Each size at easy, medium and hard.
std::vector<Preset> graded_presets(const std::vector<int>& sides);

/// A puzzle's members as values, so that the engine is compiled once. `Puzzle` fills it in.
struct Genre {
    Layers layers;
    PuzzLink puzz_link;
    TathamGame tatham_game;
    Size largest_board;
    FewestCells fewest_cells;
    Adjectives adjectives;
    bool is_graded;
    bool symmetric;
    bool has_givens;
    Info description;
    Syllabus syllabus;
    void (*rules)(const Board&, Rules&);
    IsPlayable is_playable;
    std::optional<Board> (*solved_board)(const Deal&, Rng&);
    bool (*repair)(Board&, Cell, Rng&);
    bool (*deals_givens)(const Board&);
    int (*weaker_clue)(int, int);
    void (*read_id)(const TathamId&, Board&);
    Board (*read_puzzle)(BoardText);
    std::string (*write_puzzle)(const Board&);
    Move (*move)(Board&, Move);
    void (*draw_cell)(const LogicView&, Canvas&, Cell, Look);
    void (*draw_borders)(const LogicView&, Canvas&);

    /// The sizes that are read, which may be more than are dealt.
    SizeRange read_sizes() const;
    Terms terms(int layer) const;
    std::vector<Terms> all_terms() const;
};

/// What `Puzzle`'s members of the same names do.
namespace engine {

Info info(const Genre& genre);
Board shuffle(const Genre& genre, const Deal& deal, Rng& rng);
bool fill(const Genre& genre, Board& board, Rng& rng, int percent_marked);

Move read_move(const Genre& genre, MoveReader& reader);
std::string write_move(const Genre& genre, const Move& move);
Move move(const Genre& genre, Board& board, Move played);
bool won(const Genre& genre, const Board& board);
Status status(const Genre& genre, const Board& board);

Board read_puzzle(const Genre& genre, BoardText text);
std::string write_puzzle(const Genre& genre, const Board& board);
Board read_board(const Genre& genre, BoardText text);
std::string write_board(const Genre& genre, const Board& board);
std::string write_for_people(const Genre& genre, const Board& board);

Verdict solve(const Genre& genre, const Board& board, const Task& task, Answers<Move>& answers,
              std::uint64_t most);
Hint<Move> hint(const Genre& genre, const Board& board, const Job& job);

teaching::Course course(const Genre& genre);
std::vector<teaching::RulePicture> rule_pictures(const Genre& genre, const Board& board, const Job& job);
Board with_notes_for_practice(const Genre& genre, const Board& board, const Job& job);
Hint<Move> reason_for(const Genre& genre, const Board& before, const Board& after, const Job& job);
std::vector<teaching::WrongEntry> wrong_entries(const Genre& genre, const Board& board, const Job& job);

Reply input(const Genre& genre, const Board& board, Ui& ui, const Event& event);
std::optional<Board> edit(const Genre& genre, const Board& board, Ui& ui, const Event& event);
std::vector<Button> buttons(const Genre& genre, const LogicView& view);

Rect bounds(const Genre& genre, const Board& board);
void draw_cell(const Genre& genre, const LogicView& view, Canvas& canvas, Cell cell, Look look);
void draw(const Genre& genre, const LogicView& view, Canvas& canvas);

} // namespace engine

} // namespace gridplay::logic
