#include "layers.hpp"
#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct StarBattle : Puzzle<StarBattle> {
    static constexpr star_battle::StarCount stars_each{};
    static constexpr Rooms rooms{};
    static constexpr star_battle::Stars stars{};
    static constexpr Layers layers{stars_each, rooms, stars};

    static constexpr PuzzLink puzz_link{"starbattle"};
    static constexpr Size largest_board = largest_published;
    static constexpr FewestCells fewest_cells{.hard = 36};
    static constexpr auto teach = star_battle::teach;

    static Info describe() {
        return {
            .id = "star-battle",
            .name = "Star Battle",
            .tagline = "Stars that never touch",
            .rules = "Put as many stars in each row, each column and each room as the number above the grid "
                     "says. Stars never touch, even at a corner.",
            .controls = "Click to place a star; the other button crosses, and drags. With keys: Enter "
                        "places, and X crosses.",
            .notation =
                "A board is a puzz.link link. The move r2c3 places a star, r2c3x crosses and r2c3e erases.",
            .sample = "starbattle/6/6/1/0l1qs8f9to98;r1c3,r2c5,r3c2",
            .sizes = {.min = {5, 5}, .max = {11, 11}, .initial = {8, 8}},
            .count = {"star", "stars"},
            .options = {Option::integer("stars", "Stars in each", 1, 2, 1)
                            .or_by_default({"auto", "Auto", 0})
                            .explained("Auto is one star up to 9 × 9, and two above that.")},
            .presets = graded_presets({6, 8, 10}),
            .family = "regions"};
    }

    static constexpr const char* edit_instructions =
        "Type the number of stars. Then press /, and drag along the walls, or use Space and the arrows.";

    static void rules(const Board& board, Rules& rules) {
        std::vector<Group> groups = rooms.of(board);
        for (Group& line : rows_and_columns(board.size())) groups.push_back(std::move(line));
        for (const Group& group : groups)
            rules.exactly(stars_each.of(board), rules.are(group.cells), group.subject);
        rules.never_touching("two stars would touch");
        rules.pattern(star_battle::crowding, std::move(groups),
                      [count = stars_each.of(board)](const Spot& spot) {
                          star_battle::look_for_crowding(spot, count);
                      });
    }

    /// Takes the free cells on a shortest way from the seed to a free star. Returns false if there is none.
    static bool reach_a_star(const Board& board, std::vector<Cell>& seed, Grid<bool>& is_taken, Rng& rng) {
        Grid<std::optional<Cell>> came_from{board.size()};
        std::vector<Cell> reached = seed;
        for (std::size_t done = 0; done < reached.size(); ++done) {
            std::vector<Cell> steps = beside(board.size(), reached[done]);
            rng.shuffle(steps);
            for (const Cell next : steps) {
                if (is_taken[next] || came_from[next]) continue;
                came_from[next] = reached[done];
                reached.push_back(next);
                if (board.value(next) != marked) continue;
                for (Cell cell = next; !is_taken[cell]; cell = came_from[cell].value())
                    is_taken[seed.emplace_back(cell)] = true;
                return true;
            }
        }
        return false;
    }

    /// The stars come first, with the rows as rooms. They are then joined up, and rooms grow round them.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        const int side = deal.size.width;
        const int count = deal.options.number("stars") > 0 ? deal.options.number("stars") : side <= 9 ? 1 : 2;
        if (side != deal.size.height) throw Error(concat("a Star Battle is square, not ", deal.size));
        if (count == 2 && side < 9) throw Error("two stars need a board of at least 9x9");
        Board board{deal.size, layers};
        stars_each.put(board, count);
        for (int index = 0; index < side; ++index) rooms.put(board, {row(deal.size, index).cells});
        if (!fill(board, rng)) return std::nullopt;

        Grid<bool> is_taken{deal.size};
        std::vector<std::vector<Cell>> seeds;
        for (const Cell cell : board.cells()) {
            if (board.value(cell) != marked || std::exchange(is_taken[cell], true)) continue;
            seeds.push_back({cell});
            if (count == 2 && !reach_a_star(board, seeds.back(), is_taken, rng)) return std::nullopt;
        }
        rooms.put(board, rooms_round(deal.size, seeds, rng));
        return gives_a_star_away(board) ? std::nullopt : std::optional{board};
    }

    static bool gives_a_star_away(const Board& board) {
        const auto is_walled_in = [&](Cell cell) {
            return std::all_of(directions.begin(), directions.end(),
                               [&](Direction side) { return rooms.has_wall(board, cell, side); });
        };
        return count_where(all_cells(board.size()), is_walled_in) > 0;
    }

    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        Board changed = solved;
        if (shift_wall(changed, rooms, in_doubt, rng) && !gives_a_star_away(changed)) solved = changed;
        return true;
    }
};

GRIDPLAY_EXPORT(StarBattle)
