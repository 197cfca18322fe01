#include "core/check/trial.hpp"

#include <gridplay/text/error.hpp>

#include <ctime>

namespace gridplay::core {

namespace {

constexpr std::uint64_t most_seeds = 8;
constexpr double seconds_for_more_seeds = 1;
constexpr int steps_per_deal = 24;

} // namespace

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void Trial::require(bool holds, std::string_view otherwise) {
    note_examined();
    if (!holds) throw Breach{std::string{otherwise}};
}

void Trial::require_solver() const {
    if (!puzzle.abilities().solves()) throw NotApplicable{"there is no solver"};
}

Claim Trial::ask_solver(double seconds) const {
    Job job{puzzle.budget()};
    const SolverTask task{board, options, job};
    puzzle.prepare(task);
    job.set_deadline(steady_seconds() + seconds);
    Claim claim;
    claim.report = puzzle.solve(task, std::nullopt, [&](std::string_view moves) {
        if (claim.solutions.empty()) job.set_deadline(steady_seconds() + 0.05);
        claim.solutions.emplace_back(moves);
    });
    return claim;
}

void Trial::tell_parent(std::string_view next_step) const {
    std::string moves = moves_;
    if (!next_step.empty()) puzzle.append_move(moves, next_step);
    report_to_parent(concat('@', start_, moves.empty() ? "" : concat(", then the moves ", moves)));
}

void Trial::choose(Size size, std::string_view assignments, std::uint64_t seed) {
    size_ = size;
    seed_ = seed;
    rng = Rng{seed};
    options = puzzle.default_options();
    options.assign_all(assignments);
    start_ = concat("--seed ", seed, size.empty() ? "" : concat(" --size ", size));
    for (const auto& [key, value] : options.deal_options()) start_ += concat(" --option ", key, '=', value);
    moves_.clear();
    ui = puzzle.new_ui();
    tell_parent();
}

State Trial::deal(Job& job) const {
    return puzzle.deal(size_, seed_, options, job).state;
}

State Trial::deal() const {
    Job job{puzzle.budget()};
    return deal(job);
}

State Trial::dealt_board() const {
    const auto known = known_deals.find(start_);
    return known == known_deals.end() ? deal() : puzzle.parse(known->second);
}

void Trial::pass_on(const State& dealt) const {
    // They are passed as a program's arguments.
    constexpr std::size_t longest_board = 8192;
    const std::string board_text = puzzle.format(dealt);
    if (board_text.size() <= longest_board) report_to_parent(concat('=', start_, '\t', board_text));
}

void Trial::start_from(const std::string& text) {
    start_ = concat("--board '", text.substr(0, 400), '\'');
    moves_.clear();
    tell_parent();
    board = puzzle.parse(text);
}

void Trial::play(std::string_view moves) {
    if (moves.empty()) return;
    puzzle.append_move(moves_, moves);
    tell_parent();
    board = puzzle.apply(board, moves).state;
}

std::vector<Preset> Trial::plainest_kinds() {
    const Info& info = puzzle.info();
    std::vector<Preset> kinds{{"", info.sizes.initial}};
    try {
        choose(info.sizes.min, "", 1);
        deal();
        if (info.sizes.min != info.sizes.initial) kinds.push_back({"", info.sizes.min});
    } catch (const Error&) {
        // The default options needn't suit the smallest size.
    }
    return kinds;
}

void Trial::for_each_deal(const std::function<void()>& visit) {
    std::vector<Preset> kinds = plainest_kinds();
    kinds.insert(kinds.end(), puzzle.info().presets.begin(), puzzle.info().presets.end());
    const double deadline = processor_seconds() + seconds_for_more_seeds;
    for (std::uint64_t seed = 1; seed <= most_seeds; ++seed) {
        for (const Preset& kind : kinds) {
            if (seed > 1 && processor_seconds() > deadline) return;
            choose(kind.size, kind.options, seed);
            visit();
        }
    }
}

void Trial::for_each_position(const std::function<void()>& visit) {
    for_each_deal([&] {
        board = dealt_board();
        for (int step = 0;; ++step) {
            visit();
            const std::string moves = step < steps_per_deal ? random_step() : "";
            if (moves.empty()) return;
            play(moves);
        }
    });
}

void Trial::for_each_step(const std::function<void(const std::string&)>& visit) {
    for_each_position([&] {
        const std::string step = random_step();
        if (step.empty()) return;
        tell_parent(step);
        visit(step);
    });
}

std::string Trial::random_step() {
    const Phase phase = puzzle.standing(board).status.phase;
    if (phase == Phase::won || phase == Phase::lost) return "";
    std::vector<std::string> listed =
        puzzle.abilities().lists_moves() ? puzzle.legal_moves(board) : std::vector<std::string>{};
    if (std::string step = listed.empty() || rng.coin() ? step_by_input() : ""; !step.empty()) return step;
    rng.shuffle(listed);
    const auto legal = std::find_if(listed.begin(), listed.end(),
                                    [this](const std::string& move) { return is_legal(move); });
    return legal != listed.end() ? *legal : "";
}

std::string Trial::step_by_input() {
    constexpr int tries = 300;
    const Rect bounds = puzzle.standing(board).bounds;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Reaction reaction = puzzle.input(board, ui, random_event(bounds), options);
        // An illegal one is another check's failure.
        if (reaction.kind == GP_MOVED && is_legal(reaction.text)) return reaction.text;
    }
    return "";
}

bool Trial::is_legal(const std::string& moves) const {
    tell_parent(moves);
    return after(board, moves) != nullptr;
}

State Trial::after(const State& from, std::string_view moves) const {
    try {
        return puzzle.apply(from, moves).state;
    } catch (const Error&) {
        return nullptr;
    }
}

Event Trial::random_event(Rect bounds) {
    using Kind = Event::Kind;
    const Rect reach = bounds.inset(-1);
    const auto fraction = [this] { return static_cast<float>(rng.below(1000)) / 1000; };
    Event event{
        rng.pick(std::array{Kind::pointer_down, Kind::pointer_down, Kind::pointer_move, Kind::pointer_move,
                            Kind::pointer_up, Kind::pointer_up, Kind::key, Kind::key, Kind::key,
                            Kind::character, Kind::button, Kind::pointer_leave, Kind::cancel})};
    event.position = {reach.x + reach.width * fraction(), reach.y + reach.height * fraction()};
    event.modifiers = rng.below(4) == 0 ? GP_SHIFT : 0;
    if (event.is_pointer())
        event.code = rng.pick(std::array<std::uint32_t, 4>{GP_MOUSE_PRIMARY, GP_MOUSE_PRIMARY,
                                                           GP_MOUSE_SECONDARY, GP_MOUSE_MIDDLE});
    if (event.kind == Kind::pointer_down || (event.kind == Kind::pointer_move && rng.coin()))
        event.held = event.code;
    if (event.kind == Kind::key)
        event.code =
            static_cast<std::uint32_t>(rng.between(GP_KEY_UP, rng.coin() ? GP_KEY_SPACE : GP_KEY_PAGE_DOWN));
    if (event.kind == Kind::character)
        event.code = static_cast<std::uint32_t>(rng.coin() ? rng.between('0', '9') : rng.between('!', '~'));
    if (event.kind != Kind::button) return event;

    std::vector<Button> buttons =
        puzzle.buttons({.state = board, .options = options, .ui = ui, .mode = Mode::play});
    std::erase_if(buttons, [](const Button& button) { return !button.enabled; });
    return buttons.empty() ? Event{} : Event{Kind::button, static_cast<std::uint32_t>(rng.pick(buttons).id)};
}

} // namespace gridplay::core
