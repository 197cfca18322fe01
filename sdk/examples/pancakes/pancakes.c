/* Pancake sorting in plain C, straight on the ABI: the least that a plugin can be. */
#include <gridplay/abi.h>

#include <stdlib.h>
#include <string.h>

enum { FEWEST = 2, MOST = 9 };

/* The sizes from the top down, as the digits that are also the board's text. */
struct gp_state {
    char stack[MOST];
    int count;
};

static gp_text text_of(const char* text) {
    const gp_text whole = {text, strlen(text)};
    return whole;
}

static gp_result fail(gp_result result, const char* cause, const gp_sink* why) {
    why->write(why->self, text_of(cause));
    return result;
}

static gp_result hand_over(const gp_state* state, gp_made* out, const gp_sink* why) {
    out->state = malloc(sizeof *state);
    if (out->state == NULL) return fail(GP_FAILED, "out of memory", why);
    *out->state = *state;
    return GP_OK;
}

static int is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == ',';
}

static int is_sorted(const gp_state* state) {
    return memcmp(state->stack, "123456789", (size_t)state->count) == 0;
}

static void flip(gp_state* state, int count) {
    for (int top = 0, bottom = count - 1; top < bottom; ++top, --bottom) {
        const char kept = state->stack[top];
        state->stack[top] = state->stack[bottom];
        state->stack[bottom] = kept;
    }
}

static gp_result describe(const gp_description_sink* out, const gp_sink* why) {
    const gp_info info = {.struct_size = sizeof info,
                          .id = "pancakes",
                          .name = "Pancakes",
                          .tagline = "Flip the stack into order",
                          .rules = "A move turns over the top of the stack. Sort it, smallest on top.",
                          .controls = "Click the lowest pancake to turn over, or type how many.",
                          .notation = "A board is the sizes from the top: 31524. A move is how many to flip.",
                          .sample_board = "31524",
                          .min_size = {1, FEWEST},
                          .max_size = {1, MOST},
                          .default_size = {1, 6}};
    (void)why;
    out->info(out->self, &info);
    return GP_OK;
}

static gp_result deal(const gp_deal* request, const gp_job* job, gp_made* out, const gp_sink* why) {
    gp_state state = {{'1', '2', '3', '4', '5', '6', '7', '8', '9'}, request->size.height};
    /* A generator of its own, because rand() would deal differently on another system. */
    uint64_t random = request->seed;
    for (int flips = 0; flips < 40 || is_sorted(&state); ++flips) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        flip(&state, 1 + (int)((random >> 33) % (uint64_t)state.count));
    }
    (void)job;
    return hand_over(&state, out, why);
}

static gp_result parse(gp_text text, gp_size size, gp_made* out, const gp_sink* why) {
    gp_state state = {{0}, 0};
    (void)size;
    for (size_t at = 0; at < text.size; ++at) {
        if (is_blank(text.data[at])) continue;
        if (state.count == MOST) return fail(GP_INVALID, "a stack has at most 9 pancakes", why);
        state.stack[state.count++] = text.data[at];
    }
    if (state.count < FEWEST) return fail(GP_INVALID, "a stack has at least 2 pancakes", why);
    for (int digit = '1'; digit < '1' + state.count; ++digit) {
        if (memchr(state.stack, digit, MOST) == NULL)
            return fail(GP_INVALID, "each size must be there once", why);
    }
    return hand_over(&state, out, why);
}

static gp_result format(const gp_state* state, const gp_sink* out, const gp_sink* why) {
    const gp_text text = {state->stack, (size_t)state->count};
    (void)why;
    out->write(out->self, text);
    return GP_OK;
}

static gp_result apply(const gp_state* before, gp_text moves, const gp_move_sink* played, gp_made* out,
                       const gp_sink* why) {
    gp_state state = *before;
    for (size_t at = 0; at < moves.size; ++at) {
        const gp_text move = {moves.data + at, 1};
        const int count = moves.data[at] - '0';
        if (is_blank(moves.data[at])) continue;
        if (count < FEWEST || count > state.count)
            return fail(GP_INVALID, "flip from 2 pancakes to all", why);
        flip(&state, count);
        played->move(played->self, move, 1);
    }
    return hand_over(&state, out, why);
}

static gp_result status(const gp_state* state, const gp_status_sink* out, const gp_sink* why) {
    const gp_size cells = {1, state->count};
    const gp_rect bounds = {0, 0, (float)state->count + 1, (float)state->count};
    (void)why;
    out->phase(out->self, is_sorted(state) ? GP_WON : GP_PLAYING, text_of(""));
    out->extent(out->self, cells, bounds);
    return GP_OK;
}

static void release(gp_state* state) {
    free(state);
}

static gp_result input(const gp_state* state, gp_ui* ui, const gp_event* event, const gp_response_sink* out,
                       const gp_sink* why) {
    int count = 0;
    (void)ui;
    (void)why;
    if (event->kind == GP_POINTER_DOWN) count = (int)(event->position.y + 1);
    if (event->kind == GP_CHARACTER) count = (int)event->code - '0';
    if (count >= FEWEST && count <= state->count) {
        const char move[] = {(char)('0' + count), '\0'};
        out->respond(out->self, GP_MOVED, text_of(move));
    }
    return GP_OK;
}

static gp_result draw(const gp_view* view, const gp_canvas* canvas, const gp_sink* why) {
    const gp_state* state = view->state;
    (void)why;
    for (int row = 0; row < state->count; ++row) {
        const uint32_t size = (uint32_t)(state->stack[row] - '0');
        const float width = (float)size + 0.8F;
        const float left = ((float)state->count + 1 - width) / 2;
        const gp_shape pancake = {.struct_size = sizeof pancake,
                                  .kind = GP_SHAPE_RECT,
                                  .color = {GP_COLOR_PALETTE, size, 0},
                                  .box = {left, (float)row + 0.08F, width, 0.84F},
                                  .radius = 0.42F};
        const gp_shape label = {.struct_size = sizeof label,
                                .kind = GP_SHAPE_TEXT,
                                .color = {GP_COLOR_ROLE, GP_ROLE_INK, 0},
                                .box = {left, (float)row + 0.3F, width, 0.4F},
                                .text = {&state->stack[row], 1}};
        canvas->add(canvas->self, &pancake);
        canvas->add(canvas->self, &label);
    }
    return GP_OK;
}

const gp_plugin* gridplay_plugin(void) {
    static const gp_plugin plugin = {.struct_size = sizeof plugin,
                                     .abi_version = GP_ABI_VERSION,
                                     .needs_revision = 1,
                                     .describe = describe,
                                     .deal = deal,
                                     .parse = parse,
                                     .format = format,
                                     .apply = apply,
                                     .status = status,
                                     .release = release,
                                     .input = input,
                                     .draw = draw};
    return &plugin;
}
