#pragma once

#include "tests/support/puzzles.hpp"

// A logic puzzle's solution as a player would enter it.
namespace gridplay::test {

inline constexpr std::array kit_genres{
    "masyu",  "yajilin", "bridges", "nurikabe", "heyawake", "kakuro",      "fillomino", "star-battle",
    "hitori", "tents",   "lits",    "slant",    "shikaku",  "skyscrapers", "calcudoku", "futoshiki"};

/// For the parameter of a test.
inline std::string without_dashes(std::string id) {
    std::erase(id, '-');
    return id;
}

/// A press and a release, which are a tap if they are at one point.
struct Gesture {
    Point from;
    Point to;
    char digit = 0; ///< To be typed or tapped afterwards.
};

/// The moves may have no number above 9.
std::vector<Gesture> gestures_for(std::string_view id, std::string_view moves, bool by_taps_alone);

/// One game, played or edited through the plugin's own controls.
class Table {
public:
    Table(const TextPuzzle& puzzle, const std::string& board)
        : puzzle_(puzzle), options_(puzzle.options("")), state_(puzzle->parse(board)), ui_(puzzle->new_ui()) {
    }

    void send(const Event& event);
    void drag(Point from, Point to);
    /// Arrows are ^, v, < and >. A '`' stands before a character that would be one.
    void type(std::string_view keys);

    std::string text() const { return puzzle_->format(state_); }
    /// What Play makes of the editor's board.
    std::string finished() const { return puzzle_->format(puzzle_->finish_edit(state_)); }
    bool is_won() const { return puzzle_->is_won(state_); }

    bool is_editing = false;

private:
    const TextPuzzle& puzzle_;
    core::OptionValues options_;
    core::State state_;
    core::UiState ui_;
};

} // namespace gridplay::test
