#pragma once

#include "core/plugin/call.hpp"
#include "core/plugin/puzzle.hpp"

// The C forms of `Puzzle`'s arguments.
namespace gridplay::core {

inline gp_made blank_made() {
    return {sizeof(gp_made), 0, nullptr, 0, GP_CUE_MOVE};
}

inline gp_event to_abi(const Event& event, const OptionValues::Abi& options) {
    return {sizeof(gp_event), static_cast<std::uint32_t>(event.kind),
            event.code,       event.held,
            event.modifiers,  to_abi(event.position),
            options.get()};
}

using gridplay::to_abi;

class Puzzle::TaskAbi {
public:
    TaskAbi(const Puzzle& puzzle, const SolverTask& task)
        : options_(task.options), task_{
                                      sizeof(gp_task),  task.needs_proof ? std::uint32_t{GP_TASK_OPTIMAL} : 0,
                                      task.state.get(), options_.get(),
                                      &task.job.abi(),  puzzle.context()} {}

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
                                                          view.pixels_per_unit} {}

    const gp_view* get() const { return &view_; }

private:
    OptionValues::Abi options_;
    UiState ui_;
    gp_view view_;
};

} // namespace gridplay::core
