#pragma once

#include <gridplay/drawing/drawing.hpp>
#include <gridplay/export/boundary.hpp>

// The functions of `gp_plugin`, for any puzzle.
namespace gridplay::detail {

inline void send_option(const Option& option, const gp_description_sink* out) {
    std::vector<gp_choice> choices;
    std::vector<std::int32_t> fewest_cells;
    for (const Choice& choice : option.choices) {
        choices.push_back({choice.name.c_str(), choice.label.c_str(), choice.number});
        fewest_cells.push_back(choice.fewest_cells);
    }
    auto abi = sized<gp_option>();
    abi.kind = static_cast<std::uint32_t>(option.kind);
    abi.scope = option.shapes_deal ? GP_SCOPE_DEAL : GP_SCOPE_PREFERENCE;
    if (option.shapes_deal && option.kind == Option::Kind::image) abi.scope = GP_SCOPE_DEAL_IMAGE;
    abi.key = option.key.c_str();
    abi.label = option.label.c_str();
    abi.help = option.help.c_str();
    abi.default_value = option.default_value.c_str();
    abi.min = option.min;
    abi.max = option.max;
    abi.choices = choices.data();
    abi.choice_count = choices.size();
    abi.fewest_cells = fewest_cells.data();
    out->option(out->self, &abi);
}

inline void send_description(const Info& info, const gp_description_sink* out) {
    auto abi = sized<gp_info>();
    abi.rules_version = info.rules_version;
    abi.deal_version = info.deal_version;
    abi.family = info.family.c_str();
    abi.id = info.id.c_str();
    abi.name = info.name.c_str();
    abi.tagline = info.tagline.c_str();
    abi.rules = info.rules.c_str();
    abi.controls = info.controls.c_str();
    abi.notation = info.notation.c_str();
    abi.sample_board = info.sample.c_str();
    abi.count_one = info.count.one.c_str();
    abi.count_many = info.count.many.c_str();
    abi.file_types = info.file_types.c_str();
    abi.record_counter = info.record_counter.c_str();
    abi.min_size = to_abi(info.sizes.min);
    abi.max_size = to_abi(info.sizes.max);
    abi.default_size = to_abi(info.sizes.initial);
    abi.max_window_size = to_abi(info.sizes.max_in_window);
    if (info.unspaced_moves) abi.flags |= GP_INFO_UNSPACED_MOVES;
    if (info.levels_first) abi.flags |= GP_INFO_LEVELS_FIRST;
    if (info.has_secrets) abi.flags |= GP_INFO_HAS_SECRETS;
    if (info.no_par) abi.flags |= GP_INFO_NO_PAR;
    if (info.unique_deals) abi.flags |= GP_INFO_UNIQUE_DEALS;
    if (info.secret_titles) abi.flags |= GP_INFO_SECRET_TITLES;
    if (info.is_featured) abi.flags |= GP_INFO_FEATURED;
    out->info(out->self, &abi);
    for (const Option& option : info.options) send_option(option, out);
    for (const Preset& preset : info.presets) {
        const gp_preset sent{sizeof(gp_preset), to_abi(preset.size), preset.label.c_str(),
                             preset.options.c_str()};
        out->preset(out->self, &sent);
    }
}

template <typename P>
struct CoreTable {
    using Board = BoardOf<P>;
    using Move = MoveOf<P>;
    using Ui = UiOf<P>;

    static gp_result describe(const gp_description_sink* out, const gp_sink* why) {
        return guarded(why, [&] { send_description(P::info(), out); });
    }

    static gp_result deal(const gp_deal* deal, const gp_job* job, gp_made* out, const gp_sink* why) {
        return guarded(why, [&] {
            Rng rng{deal->seed};
            const Deal asked{from_abi(deal->size), Options{*deal->options}, Job{*job},
                             field_or_zero(*deal, &gp_deal::report)};
            hand_over<P>(P::shuffle(asked, rng), out);
            if (rng == Rng{deal->seed}) out->flags = GP_MADE_FIXED;
        });
    }

    static gp_result parse(gp_text text, gp_size size, gp_made* out, const gp_sink* why) {
        return guarded(why, [&] { hand_over<P>(read_board_text<P>(text, size, {}), out); });
    }

    static gp_result format(const gp_state* state, const gp_sink* out, const gp_sink* why) {
        return guarded(why, [&] { write(out, P::write_board(board_in<P>(state))); });
    }

    static gp_result apply(const gp_state* state, gp_text moves, const gp_move_sink* played, gp_made* out,
                           const gp_sink* why) {
        // An effect is for one undo step, so it needn't see all of a long replay.
        constexpr std::size_t most_in_effect = 4096;
        return guarded(why, [&] {
            Board board = board_in<P>(state);
            std::vector<Move> step;
            for_each_move<P>(from_abi(moves), [&](const Move& move) {
                const Move canonical = play_move<P>(board, move);
                played->move(played->self, to_abi(write_one_move<P>(canonical)),
                             static_cast<std::uint32_t>(cost_of<P>(canonical)));
                if (HasEffect<P> && step.size() < most_in_effect) step.push_back(canonical);
                return true;
            });
            Effect effect;
            if constexpr (HasEffect<P>) {
                if (!step.empty()) effect = P::effect(board, step);
            }
            out->animation_seconds = effect.seconds;
            out->cue = static_cast<std::uint32_t>(effect.cue);
            hand_over<P>(std::move(board), out);
        });
    }

    static gp_result status(const gp_state* state, const gp_status_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            const Board& board = board_in<P>(state);
            const Status status = status_of<P>(board);
            out->phase(out->self, static_cast<std::uint32_t>(status.phase), to_abi(status.message));
            for (const Counter& counter : status.counters)
                out->counter(out->self, to_abi(counter.label), counter.value);
            Rect bounds = rect_of(board.size());
            if constexpr (HasBounds<P>) bounds = P::bounds(board);
            out->extent(out->self, to_abi(board.size()), to_abi(bounds));
        });
    }

    static void release(gp_state* state) { delete reinterpret_cast<Board*>(state); }

    static gp_result input(const gp_state* state, gp_ui* ui, const gp_event* event,
                           const gp_response_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            const Response<Move> response =
                respond(board_in<P>(state), ui_in<P>(ui), from_abi(*event), Options{*event->options});
            out->respond(
                out->self, response.kind,
                to_abi(response.kind == GP_MOVED ? write_moves<P>(response.moves) : response.reason));
            if (const auto tell = field_or_zero(*out, &gp_response_sink::step_flags))
                tell(out->self, response.step_flags);
        });
    }

    static gp_result draw(const gp_view* abi, const gp_canvas* target, const gp_sink* why) {
        return guarded(why, [&] {
            Canvas canvas{*target};
            const ViewOf<P> view = view_in<P>(*abi);
            P::draw(view, canvas);
            if constexpr (uses_cursor_by_default) {
                if (const auto cell = view.ui.keyboard_cell()) draw_cursor(canvas, *cell);
            }
        });
    }

    static gp_ui* create_ui() {
        try {
            return reinterpret_cast<gp_ui*>(new Ui{});
        } catch (...) {
            return nullptr;
        }
    }

    static void destroy_ui(gp_ui* ui) { delete &ui_in<P>(ui); }

private:
    static constexpr bool uses_cursor_by_default = !HasInput<P> && (HasClick<P> || std::same_as<Move, Cell>);

    static Response<Move> respond(const Board& board, Ui& ui, const Event& event, const Options& options) {
        if constexpr (HasInput<P>) {
            return P::input(board, ui, event, options);
        } else if constexpr (uses_cursor_by_default) {
            return respond_to_cursor(board, ui, event);
        } else {
            return event.arrow() ? attempt(board, *event.arrow()) : Response<Move>{};
        }
    }

    static Response<Move> attempt(Board trial, const Move& move) {
        try {
            return Response<Move>::play(play_move<P>(trial, move));
        } catch (const Error& illegal) {
            return Response<Move>::refuse(illegal.what());
        }
    }

    static Response<Move> respond_to_cursor(const Board& board, Cursor& cursor, const Event& event) {
        if constexpr (std::same_as<Move, Direction>) {
            if (event.arrow()) return attempt(board, *event.arrow());
            if (event.confirms()) return {};
        }
        const Cursor before = cursor;
        const std::optional<Cell> chosen = cursor.follow(event, board.size());
        if (!chosen) return cursor == before ? Response<Move>{} : Response<Move>::ui_changed();
        if constexpr (HasClick<P>) {
            const std::optional<Move> move = P::click(board, *chosen);
            return move ? attempt(board, *move) : Response<Move>::refuse();
        } else {
            return attempt(board, *chosen);
        }
    }
};

} // namespace gridplay::detail
