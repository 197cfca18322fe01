#include "pack_entry.hpp"

namespace sokoban {

std::vector<Level> levels_from(const std::vector<PackEntry>& entries) {
    constexpr std::size_t most_squares = std::size_t{64} << 20;
    constexpr std::size_t longest_title = 200;
    if (entries.size() > most_levels) throw Error(concat("a pack may have at most ", most_levels, " levels"));
    std::size_t squares = 0;
    for (const PackEntry& entry : entries) {
        squares += squares_in(entry.rows);
        if (squares > most_squares)
            throw Error(concat("line ", entry.rows.front().number,
                               ": with its run lengths spelled out, the pack is over the limit of 64 MiB"));
    }
    std::vector<Level> levels;
    for (const PackEntry& entry : entries) {
        Level& level = levels.emplace_back(Level{.title = std::string{entry.title.substr(0, longest_title)},
                                                 .line = entry.rows.front().number});
        try {
            level.board = write_board(board_from(entry.rows));
        } catch (const Error& error) {
            level.error = error.what();
        }
    }
    return levels;
}

std::vector<Level> read_pack(std::string_view text) {
    const std::string_view start = trim(text);
    const bool is_xml =
        start.starts_with("<?xml") || start.starts_with("<!") || start.starts_with("<Sokoban");
    return is_xml ? read_slc_file(text) : read_sok_file(text);
}

Board read_board(BoardText board) {
    if (trim(board.text).empty()) throw Error("the board is empty");
    const bool is_one_line = trim(board.text).find('\n') == std::string_view::npos;
    if (is_one_line && !trim(board.text).starts_with('<')) return board_from({{trim(board.text), 1}});
    const std::vector<Level> found = read_pack(board.text);
    if (found.size() != 1)
        throw Error(concat("expected one level, with walls of '#', but there are ", found.size()));
    if (!found.front().error.empty()) throw Error(found.front().error);
    return board_from({{found.front().board, 1}});
}

} // namespace sokoban
