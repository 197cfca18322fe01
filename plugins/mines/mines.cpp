#include "teaching.hpp"

namespace mines {

struct Mines {
    using Board = Field;

    struct Move {
        Cell cell;
        bool flags = false;
    };

    struct Ui {
        Cursor cursor;
        bool flags = false;
    };

    using Reply = Response<Move>;
    static constexpr SizeRange sizes{.min = {5, 5}, .max = {30, 24}, .initial = {9, 9}};

    static Info info() {
        return {.id = "mines",
                .name = "Mines",
                .tagline = "Never need a guess",
                .rules = "Open every cell that has no mine. A number counts the mines round it. The first "
                         "cell is safe, and the rest can be deduced.",
                .controls = "Click or Enter opens; the other button or F flags. A click on a number with all "
                            "its flags opens the rest.",
                .notation = "A begun board has * for a mine, . for a hidden cell, o for an open one, and F "
                            "and f for flags on a mine and on none. "
                            "The move r2c3 opens, and r2c3f sets or lifts a flag.",
                .sample = "ooo.*./oooF../ooo.../oooo*./oFoo../..*...",
                .sizes = sizes,
                .options = {logic::difficulty_option(), Option::integer("mines", "Mines", 1, 180, 10)
                                                            .or_by_default({"usual", "Usual", 0})
                                                            .explained("At most a quarter of the cells.")},
                .presets = {{"Beginner", {9, 9}},
                            {"Intermediate", {16, 16}, "mines=40 difficulty=medium"},
                            {"Expert", {30, 16}, "mines=99 difficulty=hard"}},
                .has_secrets = true,
                .no_par = true,
                .family = "shading"};
    }

    static Field unlaid(Size size, int mines, std::string_view difficulty, std::uint64_t seed) {
        require_size(size, sizes.min, sizes.max);
        if (mines < 1 || mines > size.area() / 4)
            throw Error(concat("a ", size, " field takes from 1 to ", size.area() / 4, " mines"));
        const Difficulty grade = logic::read_difficulty(difficulty);
        if (grade == Difficulty::expert) throw Error("a field is easy, medium or hard");
        return {Grid{size, '.'}, mines, grade, seed, std::make_shared<LaidFields>()};
    }

    static Field shuffle(const Deal& deal, Rng& rng) {
        const int asked = deal.options.number("mines");
        const int mines = asked > 0 ? asked : deal.size.area() / 8;
        return unlaid(deal.size, mines, deal.options.text("difficulty"), rng.next());
    }

    static bool has_blown_up(const Field& field) { return field.find('X').has_value(); }

    static void move(Field& field, Move played) {
        if (has_blown_up(field)) throw Error("a mine has gone off");
        if (!field.contains(played.cell) || field[played.cell] == 'o')
            throw Error("there is no hidden cell there");
        if (played.flags && field.mines_to_lay > 0) throw Error("open a cell first");
        if (played.flags) field[played.cell] = "fF.*"[std::string_view{".*fF"}.find(field[played.cell])];
        if (!played.flags && field.mines_to_lay > 0) field = laid_once(field, played.cell);
        if (!played.flags) field.open(played.cell);
    }

    static bool won(const Field& field) {
        return !field.find('.') && !field.find('f') && !has_blown_up(field);
    }

    static Status status(const Field& field) {
        const int left = won(field) ? 0 : field.mine_count() - field.count('f') - field.count('F');
        const bool is_lost = has_blown_up(field);
        return {
            is_lost ? Phase::lost : Phase::playing, {{"Mines left", left}}, is_lost ? "That was a mine" : ""};
    }

    /// Other programs use our letters for other things. These fields can't come of a game.
    static void require_our_letters(const Field& field) {
        const bool is_begun = field.find('o') || field.mine_count() > 1;
        if (field.count('X') > 1 || (field.count('X') == 1 && !is_begun))
            throw Error(concat(name_of(field.find('X').value()),
                               ": X is the one mine that has gone off; write * for a mine"));
        if (field.mine_count() == 0) throw Error("the field has no mines; write * for each");
    }

    static Field read_board(BoardText text, const GivenOptions& given) {
        const std::vector<std::string_view> parts = split(trim(text.text).substr(0, 100), ':');
        if (parts.size() != 4 || !to_size(parts[0])) {
            Field field{read_grid(text, ".*fFoX", {.max = sizes.max})};
            if (given.is_from_user()) require_our_letters(field);
            return field;
        }
        const std::optional<std::uint64_t> seed = to_number<std::uint64_t>(parts[3]);
        if (!seed) throw Error("a fresh field is SIZE:MINES:DIFFICULTY:SEED, such as 9x9:10:easy:7");
        return unlaid(*to_size(parts[0]), to_number(parts[1]).value_or(0), parts[2], *seed);
    }

    static std::string write_board(const Field& field) {
        if (field.mines_to_lay == 0) return write_grid(field);
        return concat(field.size(), ':', field.mines_to_lay, ':', name_of(field.difficulty), ':', field.seed);
    }

    static Move read_move(MoveReader& reader) { return {reader.cell(), reader.accept('f')}; }
    static std::string write_move(Move played) { return concat(played.cell, played.flags ? "f" : ""); }
    static int cost(Move played) { return played.flags ? 0 : 1; }
    static Cell middle_of(const Field& field) { return {field.height() / 2, field.width() / 2}; }

    /// Opens, in turn, those of the cells that are still not open.
    static std::vector<Move> opening(Field field, const std::vector<Cell>& cells) {
        std::vector<Move> moves;
        for (const Cell cell : cells) {
            if (field[cell] != 'o' && !has_blown_up(field)) move(field, moves.emplace_back(Move{cell}));
        }
        return moves;
    }

    static Verdict solve(const Field& field, const Task& /*task*/, Answers<Move>& answers) {
        if (has_blown_up(field)) return Verdict::unsolvable("a mine has gone off");
        const Field laid = field.mines_to_lay > 0 ? laid_once(field, middle_of(field)) : field;
        std::vector<Cell> cells = all_cells(field.size());
        cells.insert(cells.begin(), middle_of(field));
        answers.offer(opening(laid, those_where(cells, [&](Cell cell) { return !laid.has_mine(cell); })));
        answers.set_solution_count("1");
        return Verdict::unproven();
    }

    static constexpr logic::Marks mine_marks{"mine", "mines"};

    /// What the open cells say. `known` gets them as crosses.
    static logic::Rules rules_seen_on(const Field& field, logic::Board& known) {
        logic::Rules rules{known};
        for (const Cell cell : field.cells()) {
            if (field[cell] != 'o') continue;
            known.enter(cell, logic::crossed);
            rules.exactly(field.number(cell), rules.are(around(field.size(), cell)),
                          logic::the_number(field.number(cell), cell));
        }
        rules.exactly(field.mine_count(), rules.are(all_cells(field.size())), {"the whole field"});
        return rules;
    }

    static teaching::Course course() {
        const Field sample = read_board({info().sample}, {});
        logic::Board known{sample.size(), logic::Layers{mine_marks}};
        logic::Rules rules = rules_seen_on(sample, known);
        rules.finish();
        return syllabus().course(rules, {"mine", "mines"}, Difficulty::hard);
    }

    static constexpr auto rule_pictures = mines::rule_pictures;

    /// A flag may be wrong, so it counts only once it is proven.
    static Hint<Move> hint(const Field& field, const Task& task) {
        if (has_blown_up(field)) return {{}, "a mine has gone off"};
        if (field.mines_to_lay > 0) {
            // Here in the background, so that playing the hint takes no time.
            laid_once(field, middle_of(field));
            return {{{middle_of(field)}},
                    "the first cell that you open is always safe",
                    {},
                    {},
                    "easy",
                    first_cell.name,
                    1};
        }
        logic::Board known{field.size(), logic::Layers{mine_marks}};
        logic::Rules rules = rules_seen_on(field, known);
        while (const std::optional<Hint<logic::Move>> step = logic::next_step(rules, known, task.job)) {
            std::vector<Cell> safe;
            std::vector<Move> flags;
            for (const logic::Move& proven : step->moves) {
                const Cell cell = proven.place.cell;
                known.enter(cell, proven.value);
                if (proven.value == logic::crossed) safe.push_back(cell);
                if (proven.value == logic::marked && !field.is_flagged(cell)) flags.push_back({cell, true});
            }
            const std::vector<Move> moves = safe.empty() ? flags : opening(field, safe);
            if (moves.empty()) continue;
            return {.moves = moves,
                    .sentence = step->sentence,
                    .areas = step->areas,
                    .difficulty = step->difficulty,
                    .technique = syllabus().name_for(step->technique),
                    .score = step->score,
                    .where = step->where,
                    .where_areas = step->where_areas};
        }
        return {{}, "nothing that you can see settles another cell"};
    }

    static Hint<Move> reason_for(const Field& before, const Field& after, const Task& task) {
        if (has_blown_up(after)) return {.sentence = "that cell had a mine. Undo it", .technique = "mistake"};
        if (const std::optional<Cell> wrong = after.find('f'))
            return {.moves = {{*wrong, true}},
                    .sentence = concat(*wrong, " has no mine"),
                    .technique = "mistake"};
        const auto is_settled = [&](Cell cell) {
            return after[cell] != before[cell] && !before.is_flagged(cell);
        };
        if (count_where(all_cells(after.size()), is_settled) == 0) return {};
        Hint<Move> step = hint(before, task);
        const auto is_played = [&](Move move) { return is_settled(move.cell); };
        if (std::any_of(step.moves.begin(), step.moves.end(), is_played)) return step;
        return {.sentence = "that is right"};
    }

    static Reply input(const Field& field, Ui& ui, const Event& event, const Options& /*options*/) {
        if (const std::optional<int> button = event.button()) ui.flags = *button == 1;
        const bool other_way =
            event.pressed(Mouse::secondary) || event.character() == 'f' || event.character() == 'F';
        const bool acts = ui.cursor.follow(event, field.size()) || other_way || event.pressed(Mouse::middle);
        if (!acts || !ui.cursor.cell()) return event.character() != 0 ? Reply{} : Reply::ui_changed();
        const Cell cell = *ui.cursor.cell();
        if (field[cell] == 'o') {
            const std::vector<Cell> near = around(field.size(), cell);
            const auto is_flagged = [&](Cell other) { return field.is_flagged(other); };
            if (count_where(near, is_flagged) != field.number(cell)) return Reply::refuse();
            return Reply::play_all(opening(field, those_where(near, std::not_fn(is_flagged))));
        }
        if (field.mines_to_lay == 0 && ui.flags != other_way) return Reply::play({cell, true});
        if (field.is_flagged(cell)) return Reply::refuse("lift the flag first");
        return Reply::play({cell}).taking_a_while(field.mines_to_lay > 0);
    }

    static std::vector<Button> buttons(const View<Field, Move, Ui>& view) {
        return {{0, "Open", !view.ui.flags}, {1, "Flag", view.ui.flags}};
    }

    static void draw(const View<Field, Move, Ui>& view, Canvas& canvas) {
        constexpr std::array number_colors{colors::accent, colors::good, colors::bad, colors::text};
        const Field& field = view.board;
        const bool is_lost = has_blown_up(field);
        for (const Cell cell : field.cells()) {
            const Point center = center_of(cell);
            const float cover = field[cell] != 'o' ? 1 : view.before[cell] != 'o' ? 1 - view.t : 0;
            draw_tile(canvas, cell, colors::cell.faded(0.5F));
            draw_tile(canvas, cell,
                      field[cell] == 'X' ? colors::bad : colors::muted_text.faded(0.42F * cover));
            if (const int number = field.number(cell); field[cell] == 'o' && number > 0)
                canvas.text(concat(number), rect_of(cell),
                            {0.55F, number_colors[static_cast<std::size_t>(std::min(number, 4) - 1)]});
            if (field.is_flagged(cell) || (view.win > 0 && field.has_mine(cell))) {
                draw_pennant(canvas, center, view.win > 0 ? colors::good : colors::bad);
            } else if (is_lost && field.has_mine(cell)) {
                draw_symbol(canvas, center, 0.34F, 6, colors::text);
                canvas.circle(center, 0.19F, colors::text);
            }
            if (is_lost && field[cell] == 'f') draw_cross(canvas, center, 0.28F, colors::text);
        }
        draw_marked_areas(canvas, view.areas);
        if (const auto next = view.next_move()) draw_frame(canvas, rect_of(next->cell), colors::accent);
        if (const std::optional<Cell> cell = view.ui.cursor.keyboard_cell()) draw_cursor(canvas, *cell);
    }
};

} // namespace mines

GRIDPLAY_EXPORT(mines::Mines)
