#pragma once

#include "core/jobs/job.hpp"
#include "core/plugin/abilities.hpp"
#include "core/plugin/fault_note.hpp"
#include "core/plugin/option_values.hpp"

#include <gridplay/puzzle/status.hpp>
#include <gridplay/puzzle/teaching.hpp>
#include <gridplay/puzzle/view.hpp>

#include <functional>

namespace gridplay::core {

class Call;

/// A position. Only its plugin can look inside.
using State = std::shared_ptr<const gp_state>;
using UiState = std::shared_ptr<gp_ui>;

struct Dealt {
    State state;
    bool fixed = false; ///< Every seed gives this board.
};

/// What a user gave along with a board.
struct BoardFlags {
    Size flat_size{};
    OptionTexts options{}; ///< Only those that they set.
};

struct Played {
    State state;
    std::int64_t cost = 0;
    Effect effect{};
};

using MoveVisitor = std::function<void(std::string_view move, std::int64_t cost)>;

struct Standing {
    Status status;
    Size size;
    Rect bounds;
};

struct Reaction {
    std::uint32_t kind = GP_IGNORED;
    std::string text{}; ///< The moves, or the reason for a refusal.
    std::uint32_t step_flags = 0;
};

/// What `Puzzle::draw` shows; `gp_view` describes the fields.
struct BoardView {
    State state;
    const OptionValues& options;
    UiState ui{};
    Mode mode = Mode::thumbnail;
    State before{};
    std::string_view moves{};
    float t = 1;
    float win = 0;
    std::string_view hint_moves{};
    std::string_view hint_marks{};
    std::string_view solution{};
    float pixels_per_unit = 64;
    bool on_paper = false;
};

struct SolverTask {
    State state;
    const OptionValues& options;
    Job& job;
    bool needs_proof = false;
    std::int64_t known_length = 0;
};

struct SolverReport {
    std::uint32_t verdict = GP_UNPROVEN;
    std::string message;
    std::uint64_t nodes = 0;
    std::string solution_count;
};

struct HintText {
    std::string moves;
    std::string sentence;
    std::string marks{};
    std::string difficulty{};
    std::string technique{};
    double score = 0;
    std::string where{};
    std::string where_marks{};

    /// The puzzle leaves this one to its solver.
    bool is_empty() const { return moves.empty() && sentence.empty(); }
    bool mends_mistake() const { return technique == "mistake"; }
};

/// `teaching::RulePicture`, with its board read.
struct RulePicture {
    State board;
    std::string caption;
    teaching::RulePicture::Shows shows = teaching::RulePicture::Shows::play;
    std::string moves{};
    std::string marks{};
};

struct MarkedEntry {
    std::string name;
    std::string marks;
};

/// The optional members of a puzzle that is written with the C++ SDK.
struct Members {
    struct Ignored {
        std::string name;
        std::string meant;
    };

    std::vector<std::string> found;
    std::vector<Ignored> ignored;
};

/// A plugin behind a C++ face. Its functions throw `Error` for bad input, `Stopped`, or `PluginError`.
class Puzzle {
public:
    /// The table must last as long as the program. Throws `PluginError` if it can't be used.
    explicit Puzzle(const gp_plugin* table, Path path = {});

    const Info& info() const { return info_; }
    const Path& path() const { return path_; }
    const Abilities& abilities() const { return abilities_; }
    /// Its solver gives lengths, and a shorter game is a better one.
    bool has_par() const { return abilities_.solves() && !info_.no_par; }
    bool has_review() const { return has_par() || abilities_.finds_wrong_entries(); }
    OptionValues default_options() const { return OptionValues{info_.options}; }
    /// One thread, and this puzzle's cache folder.
    Budget budget() const;

    /// The crashes and hangs of this build in earlier runs.
    std::vector<PluginFault> faults() const { return fault_note_.read(); }
    void forgive_faults() const { fault_note_.erase(); }
    /// The window then calls it only when the player asks.
    bool is_set_aside() const;
    /// The fault, and what follows from it, as a line for the player.
    std::string words_for(const PluginFault& fault) const;
    /// The same plugin, less any solver or hints that have faults.
    std::shared_ptr<const Puzzle> without_faulty_parts() const;

    /// The puzzle may tell `report` how the deal went, even if it fails.
    Dealt deal(Size size, std::uint64_t seed, const OptionValues& options, Job& job,
               const std::function<void(std::string_view)>& report = {}) const;
    /// For text that the plugin wrote, such as a stored game's.
    State parse(std::string_view text) const;
    /// For text that a user gave, which may mean something else than the same text from the plugin.
    State parse(std::string_view text, const BoardFlags& flags) const;
    std::string format(const State& state) const;
    /// Falls back on the canonical text, a row a line.
    std::string write_for_people(const State& state) const;
    /// Throws a `MoveError` at the first illegal move.
    Played apply(const State& state, std::string_view moves, const MoveVisitor& visit = {}) const;
    /// From the notation that the user chose to one that `apply` takes, and from canonical moves back.
    std::string read_typed_moves(const State& state, std::string moves, const OptionTexts& given) const;
    std::string write_typed_moves(const State& state, std::string moves, const OptionTexts& given) const;
    Standing standing(const State& state) const;
    bool is_won(const State& state) const { return standing(state).status.phase == Phase::won; }
    /// Adds a canonical move to a canonical list.
    void append_move(std::string& moves, std::string_view move) const;

    UiState new_ui() const;
    Reaction input(const State& state, const UiState& ui, const Event& event,
                   const OptionValues& options) const;
    void draw(const BoardView& view, const gp_canvas& canvas) const;

    // Each of these needs its ability, except where it says otherwise.

    void prepare(const SolverTask& task) const;
    using SolutionVisitor = std::function<void(std::string_view moves)>;
    /// With `most`, lists that many solutions. A stop ends it quietly, with nothing proven.
    SolverReport solve(const SolverTask& task, std::optional<std::uint64_t> most,
                       const SolutionVisitor& visit) const;
    HintText hint(const SolverTask& task) const;
    HintText hint_from_solution(const State& state, std::string_view solution) const;
    /// Falls back on the move's own text.
    std::string explain(const State& state, std::string_view move) const;
    std::vector<std::string> legal_moves(const State& state) const;
    State goal(const State& state) const;
    /// Null if the board didn't change.
    State edit(const State& state, const UiState& ui, const Event& event, const OptionValues& options) const;
    /// The board to play.
    State finish_edit(const State& draft) const;
    /// Empty without the ability.
    std::vector<Button> buttons(const BoardView& view) const;
    /// Empty without the ability.
    std::vector<Level> levels() const;
    std::vector<Level> read_pack(std::string_view text) const;
    Members members() const;

    // Without its ability, each of these is empty, or gives the board back as it is.

    /// It is asked for only once.
    const teaching::Course& course() const;
    std::vector<RulePicture> rule_pictures(const SolverTask& task) const;
    State varied_example(const State& state, std::uint64_t seed) const;
    State with_notes_for_practice(const SolverTask& task) const;
    std::vector<MarkedEntry> wrong_entries(const SolverTask& task) const;
    /// About the moves from `before` to the task's board.
    HintText reason_for(const State& before, const SolverTask& task) const;

private:
    class GivenAbi;
    class TaskAbi;
    class ViewAbi;

    Call new_call(const char* function, std::string_view given = {}) const;
    Call new_call(const char* function, const Job& job) const;
    std::string rewrite_moves(decltype(gp_typed::read_moves) rewrite, const State& state, std::string moves,
                              const OptionTexts& given) const;
    State adopt(const gp_made& made) const;
    gp_context* context() const;

    gp_plugin table_;
    Path path_;
    Info info_;
    Abilities abilities_{};
    int number_; ///< On the activity page.
    FaultNote fault_note_;
    mutable std::once_flag context_made_;
    mutable std::shared_ptr<gp_context> context_;
    mutable std::mutex course_mutex_;
    mutable std::optional<teaching::Course> course_;
};

using PuzzlePtr = std::shared_ptr<const Puzzle>;

} // namespace gridplay::core
