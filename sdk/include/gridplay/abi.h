/* The binary contract between the gridplay host and a puzzle. Plain C99; optional abilities are in
 * abi_extensions.h.
 *
 * Growth     A struct that begins with `struct_size` only grows at its end, and a reader takes a field past
 *            that size as zero. The other structs never change. An unknown constant is ignored.
 * Ownership  Every pointer is borrowed for the one call, unless the function says otherwise.
 * Threads    "Any thread" calls may run at once, on the same state too. "Window thread" calls never overlap.
 * Text       UTF-8. A `const char*` ends with NUL, and NULL reads as empty. */
#ifndef GRIDPLAY_ABI_H
#define GRIDPLAY_ABI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GP_ABI_VERSION = 1,  /* Host and plugin must agree on this. */
    GP_ABI_REVISION = 3, /* Rises whenever the host learns something new. */
    GP_MAX_MOVES = 1 << 24
};

/* ---- Values ---- */

typedef struct gp_text {
    const char* data;
    size_t size;
} gp_text;

typedef struct gp_size {
    int32_t width, height;
} gp_size;

typedef struct gp_point {
    float x, y;
} gp_point;

typedef struct gp_rect {
    float x, y, width, height;
} gp_rect;

/* A position, defined by the plugin. It never changes once the host has it. */
typedef struct gp_state gp_state;

/* What input remembers between events, such as a cursor or a drag. Defined by the plugin; never saved. */
typedef struct gp_ui gp_ui;

/* Unless a function returns GP_OK, it hands nothing over and writes the cause to its `why` sink. */
typedef int32_t gp_result;
enum {
    GP_OK = 0,
    GP_INVALID = 1, /* The user's board, move or option is wrong. */
    GP_STOPPED = 2, /* The job asked for a stop. */
    GP_FAILED = 3   /* The plugin's own fault, or no memory. */
};

/* Text for the host, which copies it. Several writes are joined. */
typedef struct gp_sink {
    uint32_t struct_size;
    void* self;
    void (*write)(void* self, gp_text text);
} gp_sink;

/* ---- Description ---- */

typedef struct gp_info {
    uint32_t struct_size;
    uint32_t rules_version; /* Raise it when stored moves would no longer replay. */
    const char* id;         /* Lower-case letters, digits, '-' and '_'. Saves and scripts name it. */
    const char* name;
    const char* tagline;
    const char* rules;
    const char* controls;
    const char* notation;
    const char* sample_board;                 /* Drawn in the picker. */
    const char* count_one;                    /* The main count's noun: "press". Empty for "move". */
    const char* count_many;                   /* Its plural. */
    gp_size min_size, max_size, default_size; /* All zero if a deal has no size to choose. */
    gp_size max_window_size;                  /* Zero if the window can play every size. */
    uint32_t flags;
    const char* file_types;     /* Besides the usual ones: "xsb sok". Since revision 2. */
    const char* record_counter; /* The label of a counter whose lowest value is a record. Since revision 2. */
    uint32_t deal_version;      /* Raise it from 0 when a seed deals another board. Since revision 3. */
    const char* family;         /* The heading that the picker has it under: "loops". Since revision 3. */
} gp_info;
enum {
    GP_INFO_UNSPACED_MOVES = 1, /* Canonical moves are joined with nothing between them. */
    GP_INFO_LEVELS_FIRST = 2,   /* A new player starts on the first level, and not on a deal. */
    GP_INFO_HAS_SECRETS = 4, /* A board's text shows what the player shouldn't see, so copying it is help. */
    /* Since revision 2: */
    GP_INFO_NO_PAR = 8,        /* Every way to win is as good, so there is no par and no review. */
    GP_INFO_UNIQUE_DEALS = 16, /* Every deal has one solution. */
    GP_INFO_SECRET_TITLES =
        32, /* A level's title gives its answer away, so it shows only once that is won. */
    /* Since revision 3: */
    GP_INFO_FEATURED = 64 /* The picker has it at the front. */
};

enum {
    GP_OPTION_INTEGER = 0,
    GP_OPTION_BOOLEAN = 1,
    GP_OPTION_CHOICE = 2,
    GP_OPTION_IMAGE = 3,
    GP_OPTION_TEXT = 4 /* One of its choices, or any text, whose number is -1. Since revision 2. */
};
enum {
    GP_SCOPE_DEAL = 0,       /* Shapes the deal, so it separates records. */
    GP_SCOPE_PREFERENCE = 1, /* Changes only looks, input or the solver. */
    GP_SCOPE_DEAL_IMAGE = 2  /* An image that shapes the deal; any other is a preference. Since revision 2. */
};

/* One value of a choice, or a word that stands for `number` in an integer option. */
typedef struct gp_choice {
    const char* name;
    const char* label;
    int64_t number;
} gp_choice;

typedef struct gp_option {
    uint32_t struct_size;
    uint32_t kind, scope;
    const char* key;
    const char* label;
    const char* help;
    const char* default_value; /* As a user would type it. */
    int64_t min, max;
    const gp_choice* choices;
    size_t choice_count;
    /* NULL, or for each choice the fewest cells that a deal with it can have. Since revision 3. */
    const int32_t* fewest_cells;
} gp_option;

typedef struct gp_preset {
    uint32_t struct_size;
    gp_size size;
    const char* label;
    const char* options; /* "key=value key=value" */
} gp_preset;

typedef struct gp_description_sink {
    uint32_t struct_size;
    void* self;
    void (*info)(void* self, const gp_info* info);
    void (*option)(void* self, const gp_option* option);
    void (*preset)(void* self, const gp_preset* preset);
} gp_description_sink;

/* An option's value, already checked against its declaration. */
typedef struct gp_value {
    uint32_t struct_size;
    float image_aspect; /* Width over height. */
    const char* text;
    int64_t number; /* The integer, 0 or 1, the choice's number, or an image handle (0 for no picture). */
    /* A picture's rows from the top, with red, green, blue and opacity for each pixel. Since revision 2. */
    gp_size image_size;
    const uint8_t* image_pixels;
} gp_value;

typedef struct gp_options {
    uint32_t struct_size;
    void* self;
    const gp_value* (*get)(void* self, const char* key); /* NULL for an undeclared key. */
} gp_options;

/* ---- Long work ---- */

/* The functions may be called from any thread that works on the job. */
typedef struct gp_job {
    uint32_t struct_size;
    uint32_t threads;
    uint64_t memory_bytes;
    const char* cache_folder; /* This plugin's own. It may not exist yet, or be unwritable. */
    void* self;
    int32_t (*stopped)(void* self);     /* Cancelled or out of time. Ask at least every 20 ms. */
    double (*seconds_left)(void* self); /* Infinite with no limit. It may shrink once an answer is in. */
    void (*progress)(void* self, double fraction, gp_text what); /* A negative fraction is unknown. */
} gp_job;

/* ---- Rules ---- */

typedef struct gp_deal {
    uint32_t struct_size;
    gp_size size;
    uint64_t seed;
    const gp_options* options;
    /* NULL, or where to tell an author how the deal went, even if it fails. Since revision 3. */
    const gp_sink* report;
} gp_deal;

/* The host zeroes this and the plugin fills it. The host owns `state` until it calls `release`. */
typedef struct gp_made {
    uint32_t struct_size;
    uint32_t flags;
    gp_state* state;
    float animation_seconds; /* After `apply`. Zero for none. */
    uint32_t cue;            /* After `apply`. */
} gp_made;
enum { GP_MADE_FIXED = 1 /* After `deal`: every seed gives this board. */ };
enum {
    GP_CUE_MOVE = 0,
    GP_CUE_SILENT = 1,
    GP_CUE_SOFT = 2,
    GP_CUE_HEAVY = 3,
    GP_CUE_GOOD = 4,
    GP_CUE_BAD = 5
};

typedef struct gp_move_sink {
    uint32_t struct_size;
    void* self;
    /* One canonical move, and what it adds to the main count. */
    void (*move)(void* self, gp_text move, uint32_t cost);
} gp_move_sink;

enum { GP_PLAYING = 0, GP_WON = 1, GP_LOST = 2, GP_STUCK = 3 };

typedef struct gp_status_sink {
    uint32_t struct_size;
    void* self;
    void (*phase)(void* self, uint32_t phase, gp_text message);
    void (*counter)(void* self, gp_text label, int64_t value);
    /* The board's size in cells, and the area in board units that `draw` fills. */
    void (*extent)(void* self, gp_size cells, gp_rect bounds);
} gp_status_sink;

/* ---- Input ---- */

enum {
    GP_POINTER_DOWN = 0,
    GP_POINTER_MOVE = 1, /* Also outside the board while a button is held. */
    GP_POINTER_UP = 2,
    GP_POINTER_LEAVE = 3,
    GP_CANCEL = 4, /* Drop any drag or selection: focus was lost, or the host changed the board. */
    GP_KEY = 5,
    GP_CHARACTER = 6,
    GP_BUTTON = 7 /* One that the plugin declared. */
};
enum { GP_MOUSE_PRIMARY = 1, GP_MOUSE_SECONDARY = 2, GP_MOUSE_MIDDLE = 4 };
enum { GP_SHIFT = 1, GP_CONTROL = 2, GP_ALT = 4 };
enum {
    GP_KEY_UP = 1,
    GP_KEY_DOWN = 2,
    GP_KEY_LEFT = 3,
    GP_KEY_RIGHT = 4,
    GP_KEY_ENTER = 5,
    GP_KEY_SPACE = 6,
    GP_KEY_BACKSPACE = 7,
    GP_KEY_DELETE = 8,
    GP_KEY_HOME = 9,
    GP_KEY_END = 10,
    GP_KEY_PAGE_UP = 11,
    GP_KEY_PAGE_DOWN = 12
};

typedef struct gp_event {
    uint32_t struct_size;
    uint32_t kind;
    uint32_t code; /* The mouse button, key, code point or button id. */
    uint32_t held; /* The mouse buttons that are down after this event. */
    uint32_t modifiers;
    gp_point position; /* In board units. */
    const gp_options* options;
} gp_event;

enum { GP_IGNORED = 0, GP_UI_CHANGED = 1, GP_REFUSED = 2, GP_MOVED = 3 };

typedef struct gp_response_sink {
    uint32_t struct_size;
    void* self;
    /* `text` is the moves of one undo step, or the reason for a refusal. No call means GP_IGNORED. */
    void (*respond)(void* self, uint32_t kind, gp_text text);
    /* How the moves are played. Since revision 2. */
    void (*step_flags)(void* self, uint32_t flags);
} gp_response_sink;
enum {
    GP_STEP_JOINS = 1, /* They belong to the last undo step. */
    GP_STEP_SHOWN = 2, /* A drag has shown them, so they aren't animated. */
    GP_STEP_SLOW = 4   /* They take a while to apply, so the host does that in the background. */
};

/* ---- Drawing ---- */

enum { GP_COLOR_ROLE = 0, GP_COLOR_PALETTE = 1, GP_COLOR_RGB = 2 };
enum {
    GP_ROLE_TEXT = 0,
    GP_ROLE_MUTED_TEXT = 1,
    GP_ROLE_BACKGROUND = 2,
    GP_ROLE_SURFACE = 3, /* What the board lies on. */
    GP_ROLE_CELL = 4,
    GP_ROLE_WALL = 5,
    GP_ROLE_ACCENT = 6,
    GP_ROLE_ON_ACCENT = 7,
    GP_ROLE_GOOD = 8,
    GP_ROLE_BAD = 9,
    GP_ROLE_LIT = 10,
    GP_ROLE_INK = 11,  /* Readable on GP_ROLE_LIT and on every palette colour. */
    GP_ROLE_BADGE = 12 /* A green that shows on those too, and carries white. */
};
enum { GP_PALETTE_SIZE = 10 /* Larger indices wrap round. */ };

typedef struct gp_color {
    uint32_t kind;
    uint32_t value; /* A role, a palette index or 0xRRGGBB. */
    float transparency;
} gp_color;

enum {
    GP_SHAPE_RECT = 0,    /* box, radius, stroke */
    GP_SHAPE_ELLIPSE = 1, /* box, stroke */
    GP_SHAPE_POLYGON = 2, /* points of an outline that doesn't cross itself */
    GP_SHAPE_LINE = 3,    /* points, stroke; ends and corners are round */
    GP_SHAPE_TEXT = 4,  /* text, box (its height is the font size; too wide a text shrinks), align, weight */
    GP_SHAPE_IMAGE = 5, /* image, source, box, radius */
    GP_SHAPE_CLIP = 6,  /* box; clips nest */
    GP_SHAPE_UNCLIP = 7,
    GP_SHAPE_FOCUS = 8 /* box; it draws nothing, and a zoomed board follows the last. Since revision 2. */
};
enum { GP_ALIGN_CENTER = 0, GP_ALIGN_LEFT = 1, GP_ALIGN_RIGHT = 2 };
enum { GP_WEIGHT_BOLD = 0, GP_WEIGHT_MEDIUM = 1, GP_WEIGHT_REGULAR = 2 };

typedef struct gp_shape {
    uint32_t struct_size;
    uint32_t kind;
    gp_color color;
    gp_rect box;
    float radius;
    float stroke; /* Zero fills. An outline lies inside its box. */
    uint32_t align, weight;
    uint32_t image;
    gp_rect source; /* The part of the picture, which spans 0 to 1 both ways. */
    const gp_point* points;
    size_t point_count;
    gp_text text;
} gp_shape;

typedef struct gp_canvas {
    uint32_t struct_size;
    void* self;
    void (*add)(void* self, const gp_shape* shape); /* Later shapes cover earlier ones. */
} gp_canvas;

enum { GP_MODE_PLAY = 0, GP_MODE_EDIT = 1, GP_MODE_THUMBNAIL = 2 };

typedef struct gp_view {
    uint32_t struct_size;
    uint32_t mode;
    const gp_state* state;
    const gp_ui* ui; /* NULL only if the plugin has no `create_ui`. */
    const gp_options* options;
    /* `moves` led from `before` to `state`. `t` runs from 0 to 1, and backwards for an undo. At rest `before`
     * is `state`, `moves` is empty and `t` is 1. */
    const gp_state* before;
    gp_text moves;
    float t;
    float win; /* Runs from 0 to 1 after a win, and stays there. */
    gp_text hint_moves, hint_marks;
    gp_text solution; /* The rest of a solution that is on show. */
    float pixels_per_unit;
    uint64_t flags; /* Since revision 2. */
} gp_view;
enum { GP_VIEW_PAPER = 1 /* A thumbnail in black on white, for a player with a pencil. */ };

/* ---- The plugin ---- */

typedef struct gp_plugin {
    uint32_t struct_size;
    uint32_t abi_version;    /* GP_ABI_VERSION */
    uint32_t needs_revision; /* The lowest GP_ABI_REVISION that it works with. */

    /* Calls `info` once, then `option` and `preset` for each. Any thread. */
    gp_result (*describe)(const gp_description_sink* out, const gp_sink* why);

    /* Makes an unsolved board from the seed, size and deal options alone. Any thread. */
    gp_result (*deal)(const gp_deal* deal, const gp_job* job, gp_made* out, const gp_sink* why);

    /* Reads a board. `size` is the shape of a flat list, or zero. Any thread. */
    gp_result (*parse)(gp_text text, gp_size size, gp_made* out, const gp_sink* why);

    /* Writes one line that holds everything needed to go on playing. Any thread. */
    gp_result (*format)(const gp_state* state, const gp_sink* out, const gp_sink* why);

    /* Plays a sequence on a copy, and reports each move once it is played: that count places an illegal one.
     * `why` may begin with that move in quotes and a colon. Two sequences joined by a space are a sequence.
     * Any thread. */
    gp_result (*apply)(const gp_state* state, gp_text moves, const gp_move_sink* played, gp_made* out,
                       const gp_sink* why);

    /* Any thread. */
    gp_result (*status)(const gp_state* state, const gp_status_sink* out, const gp_sink* why);

    /* Frees a state that no other call is using. Any thread. */
    void (*release)(gp_state* state);

    /* May change `ui`. Window thread. */
    gp_result (*input)(const gp_state* state, gp_ui* ui, const gp_event* event, const gp_response_sink* out,
                       const gp_sink* why);

    /* Window thread. */
    gp_result (*draw)(const gp_view* view, const gp_canvas* canvas, const gp_sink* why);

    /* The rest may be NULL. */

    /* The host owns the result, NULL on failure, until `destroy_ui`. Window thread. */
    gp_ui* (*create_ui)(void);
    void (*destroy_ui)(gp_ui* ui);

    /* The table with that name, which lives as long as the library, or NULL. Any thread. */
    const void* (*extension)(const char* name);
} gp_plugin;

/* The one exported symbol. The result lives as long as the library. */
__attribute__((visibility("default"))) const gp_plugin* gridplay_plugin(void);

#ifdef __cplusplus
}
#endif

#endif
