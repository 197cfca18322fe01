#pragma once

#include "core/plugin/puzzle.hpp"

// The host's values as the structs that a plugin takes. Each keeps what its struct points at.
namespace gridplay::core {

inline gp_made blank_made() {
    return {sizeof(gp_made), 0, nullptr, 0, GP_CUE_MOVE};
}

class Puzzle::GivenAbi {
public:
    GivenAbi(const Puzzle& puzzle, const OptionTexts& given)
        : values_(puzzle.default_options()), abi_(restored(values_, given), &given) {}

    const gp_options* get() const { return abi_.get(); }

private:
    static const OptionValues& restored(OptionValues& values, const OptionTexts& given) {
        values.restore(given);
        return values;
    }

    OptionValues values_;
    OptionValues::Abi abi_;
};

class Puzzle::TaskAbi {
public:
    TaskAbi(const Puzzle& puzzle, const SolverTask& task)
        : options_(task.options), task_{sizeof(gp_task),
                                        task.needs_proof ? std::uint32_t{GP_TASK_OPTIMAL} : 0,
                                        task.state.get(),
                                        options_.get(),
                                        &task.job.abi(),
                                        puzzle.context(),
                                        static_cast<std::uint64_t>(task.known_length)} {}

    const gp_task* get() const { return &task_; }

private:
    OptionValues::Abi options_;
    gp_task task_;
};

class Puzzle::ViewAbi {
public:
    ViewAbi(const Puzzle& puzzle, const BoardView& view)
        : options_(view.options),
          ui_(view.ui ? view.ui : puzzle.new_ui()), view_{sizeof(gp_view),
                                                          static_cast<std::uint32_t>(view.mode),
                                                          view.state.get(),
                                                          ui_.get(),
                                                          options_.get(),
                                                          view.before ? view.before.get() : view.state.get(),
                                                          to_abi(view.moves),
                                                          view.t,
                                                          view.win,
                                                          to_abi(view.hint_moves),
                                                          to_abi(view.hint_marks),
                                                          to_abi(view.solution),
                                                          view.pixels_per_unit,
                                                          view.on_paper ? std::uint64_t{GP_VIEW_PAPER} : 0} {}

    const gp_view* get() const { return &view_; }

private:
    OptionValues::Abi options_;
    UiState ui_;
    gp_view view_;
};

} // namespace gridplay::core
