/* Optional abilities: tables that the host fetches by name through `gp_plugin.extension`. The rules at the
 * top of abi.h hold here too. */
#ifndef GRIDPLAY_ABI_EXTENSIONS_H
#define GRIDPLAY_ABI_EXTENSIONS_H

#include "abi.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- A solver ---- */

#define GP_EXT_SOLVE "solve/1"

/* Tables that a plugin's searches share. Defined by the plugin, which makes it thread-safe. */
typedef struct gp_context gp_context;

typedef struct gp_task {
    uint32_t struct_size;
    uint32_t flags;
    const gp_state* state;
    const gp_options* options;
    const gp_job* job;
    gp_context* context;
    /* Unless zero, the host has a solution of this length. The solver may then report only shorter ones, and
     * GP_SHORTEST with none means that the host's is shortest. Since revision 2. */
    uint64_t known_length;
} gp_task;
enum { GP_TASK_OPTIMAL = 1 /* Only a proven shortest answer is of use. */ };

enum { GP_UNPROVEN = 0, GP_SHORTEST = 1, GP_UNSOLVABLE = 2 };

/* Call it from one thread at a time. */
typedef struct gp_answer_sink {
    uint32_t struct_size;
    void* self;
    /* Moves that win. The host replays them before it believes them. */
    void (*solution)(void* self, gp_text moves);
    /* What is proven, and in words why there is no answer, or else a remark on the answer. No call means
     * GP_UNPROVEN. */
    void (*verdict)(void* self, uint32_t verdict, gp_text message);
    void (*add_nodes)(void* self, uint64_t expanded);
    void (*solution_count)(void* self, gp_text decimal);
} gp_answer_sink;

typedef struct gp_solve {
    uint32_t struct_size;
    /* Reports each better solution as it finds it. Those stand even if it returns GP_STOPPED. Any thread. */
    gp_result (*solve)(const gp_task* task, const gp_answer_sink* out, const gp_sink* why);

    /* The rest may be NULL. */

    /* Builds the tables that this task needs, before its time starts to run. Any thread. */
    gp_result (*prepare)(const gp_task* task, const gp_sink* why);
    /* The host owns the result until `destroy_context`, which it calls once no task runs. Any thread. */
    gp_context* (*create_context)(void);
    void (*destroy_context)(gp_context* context);
} gp_solve;

/* ---- Every solution ---- */

#define GP_EXT_ALL_SOLUTIONS "all-solutions/1"

typedef struct gp_all_solutions {
    uint32_t struct_size;
    /* Reports at most `most` solutions, shortest first. The verdict is about the first. Any thread. */
    gp_result (*list)(const gp_task* task, uint64_t most, const gp_answer_sink* out, const gp_sink* why);
} gp_all_solutions;

/* ---- Hints of the puzzle's own, in place of the solver's first move ---- */

#define GP_EXT_HINT "hint/1"

typedef struct gp_hint_sink {
    uint32_t struct_size;
    void* self;
    /* `moves` may be empty. `marks` is any text, which `draw` gets back. With neither moves nor a sentence,
     * the host asks the solver. */
    void (*hint)(void* self, gp_text moves, gp_text sentence, gp_text marks);
    /* How hard the step is to see, such as "easy". Since revision 2. */
    void (*difficulty)(void* self, gp_text word);
    /* What players call that kind of step, and a number that grows with its difficulty. Since revision 3. */
    void (*technique)(void* self, gp_text name, double score);
    /* Where to look, for a hint that comes in stages. Since revision 3. */
    void (*where)(void* self, gp_text sentence, gp_text marks);
} gp_hint_sink;

typedef struct gp_hint {
    uint32_t struct_size;
    /* Any thread. */
    gp_result (*hint)(const gp_task* task, const gp_hint_sink* out, const gp_sink* why);
} gp_hint;

/* ---- A move in words ---- */

#define GP_EXT_EXPLAIN "explain/1"

typedef struct gp_explain {
    uint32_t struct_size;
    /* Writes one legal move as an instruction, such as "slide 6 left". It may be NULL. Any thread. */
    gp_result (*explain)(const gp_state* state, gp_text move, const gp_sink* out, const gp_sink* why);
    /* Makes a hint of the first few moves of a solution. It may be NULL. Any thread. Since revision 2. */
    gp_result (*hint_from_solution)(const gp_state* state, gp_text solution, const gp_hint_sink* out,
                                    const gp_sink* why);
} gp_explain;

/* ---- Legal moves ---- */

#define GP_EXT_LEGAL_MOVES "legal-moves/1"

typedef struct gp_legal_moves {
    uint32_t struct_size;
    /* Any thread. */
    gp_result (*list)(const gp_state* state, const gp_move_sink* out, const gp_sink* why);
} gp_legal_moves;

/* ---- The board to aim for ---- */

#define GP_EXT_GOAL "goal/1"

typedef struct gp_goal {
    uint32_t struct_size;
    /* Any thread. */
    gp_result (*goal)(const gp_state* state, gp_made* out, const gp_sink* why);
} gp_goal;

/* ---- Setting up a board ---- */

#define GP_EXT_EDIT "edit/1"

typedef struct gp_edit {
    uint32_t struct_size;
    /* Takes the place of `input`, and fills `out` only if the board changed. Window thread. */
    gp_result (*input)(const gp_state* state, gp_ui* ui, const gp_event* event, gp_made* out,
                       const gp_sink* why);
    const char* instructions;
    /* May be null. The board to play, where the editor's own shows more, such as the answer. Since
     * revision 3. */
    gp_result (*finish)(const gp_state* draft, gp_made* out, const gp_sink* why);
} gp_edit;

/* ---- Buttons under the board ---- */

#define GP_EXT_BUTTONS "buttons/1"

typedef struct gp_button {
    uint32_t struct_size;
    uint32_t id; /* Comes back as the code of a GP_BUTTON event. */
    uint32_t flags;
    const char* label;
} gp_button;
enum { GP_BUTTON_SELECTED = 1, GP_BUTTON_DISABLED = 2, GP_BUTTON_STARTS_ROW = 4 /* Since revision 2. */ };

typedef struct gp_button_sink {
    uint32_t struct_size;
    void* self;
    void (*button)(void* self, const gp_button* button);
} gp_button_sink;

typedef struct gp_buttons {
    uint32_t struct_size;
    /* Window thread. */
    gp_result (*list)(const gp_view* view, const gp_button_sink* out, const gp_sink* why);
} gp_buttons;

/* ---- Levels ---- */

#define GP_EXT_LEVELS "levels/1"

typedef struct gp_level {
    uint32_t struct_size;
    uint32_t line; /* Where it starts in its pack, from 1. */
    gp_text title;
    gp_text board; /* Canonical; empty if there is an error. */
    gp_text error;
} gp_level;

typedef struct gp_level_sink {
    uint32_t struct_size;
    void* self;
    void (*level)(void* self, const gp_level* level);
} gp_level_sink;

/* Either function may be NULL. */
typedef struct gp_levels {
    uint32_t struct_size;
    /* Any thread. */
    gp_result (*built_in)(const gp_level_sink* out, const gp_sink* why);
    /* Splits a file's text. A bad level is reported with its error, and the rest follow. Any thread. */
    gp_result (*read_pack)(gp_text text, const gp_level_sink* out, const gp_sink* why);
} gp_levels;

/* ---- Text as a user types it. Since revision 2 ---- */

#define GP_EXT_TYPED "typed/1"

/* `given` has only the options that the user set, and NULL for the others. Any function may be NULL. */
typedef struct gp_typed {
    uint32_t struct_size;
    /* As `gp_plugin.parse`, for a text that a user gave. An option that changes the rules applies to the
     * board, or is refused. Any thread. */
    gp_result (*parse)(gp_text text, gp_size size, const gp_options* given, gp_made* out, const gp_sink* why);
    /* Rewrites a user's moves as a sequence that `apply` takes. Any thread. */
    gp_result (*read_moves)(const gp_state* state, gp_text moves, const gp_options* given, const gp_sink* out,
                            const gp_sink* why);
    /* Rewrites canonical moves in the notation that the user chose. Any thread. */
    gp_result (*write_moves)(const gp_state* state, gp_text moves, const gp_options* given,
                             const gp_sink* out, const gp_sink* why);
    /* Writes a board as a person would, on as many lines as it needs. Any thread. */
    gp_result (*write_for_people)(const gp_state* state, const gp_sink* out, const gp_sink* why);
} gp_typed;

/* ---- Teaching. Since revision 3 ---- */

#define GP_EXT_TEACH "teach/1"

typedef struct gp_lesson {
    uint32_t struct_size;
    uint32_t flags;
    gp_text name; /* As the hints give it. */
    gp_text difficulty;
    gp_text description;
    /* Its boards are the examples, one a line, or if there are none, deals of this size. Zero is the usual
     * one. The options, "key=value key=value", hold for the hints too. */
    gp_size size;
    gp_text options;
    gp_text examples;
} gp_lesson;
enum { GP_LESSON_NO_PRACTICE = 1 };

typedef struct gp_course_sink {
    uint32_t struct_size;
    void* self;
    /* It has no name or difficulty, and its description is what its guide begins with. */
    void (*first_board)(void* self, const gp_lesson* lesson);
    /* Easiest first. */
    void (*technique)(void* self, const gp_lesson* lesson);
} gp_course_sink;

typedef struct gp_rule_picture {
    uint32_t struct_size;
    uint32_t shows;
    gp_text board;
    gp_text caption;
    gp_text moves, marks; /* `draw` gets them as a hint's. */
} gp_rule_picture;
enum { GP_SHOWS_PLAY = 0, GP_SHOWS_SOLUTION = 1, GP_SHOWS_MISTAKE = 2 };

typedef struct gp_rule_picture_sink {
    uint32_t struct_size;
    void* self;
    void (*picture)(void* self, const gp_rule_picture* picture);
} gp_rule_picture_sink;

typedef struct gp_wrong_entry_sink {
    uint32_t struct_size;
    void* self;
    /* The name, such as "the 5 at r2c3", is the same for as long as the entry stands. */
    void (*entry)(void* self, gp_text name, gp_text marks);
} gp_wrong_entry_sink;

/* Any function may be NULL. Any thread. */
typedef struct gp_teach {
    uint32_t struct_size;
    gp_result (*course)(const gp_course_sink* out, const gp_sink* why);
    /* The task has the first board. */
    gp_result (*rule_pictures)(const gp_task* task, const gp_rule_picture_sink* out, const gp_sink* why);
    /* A board that looks different, and takes the same steps. */
    gp_result (*varied_example)(const gp_state* state, uint64_t seed, gp_made* out, const gp_sink* why);
    /* The position with the notes that a player needs in order to see its next step. */
    gp_result (*with_notes_for_practice)(const gp_task* task, gp_made* out, const gp_sink* why);
    /* The entries that no solution has. */
    gp_result (*wrong_entries)(const gp_task* task, const gp_wrong_entry_sink* out, const gp_sink* why);
    /* Why the player's moves from `before` to the task's board are right, or that they are a mistake. No hint
     * if they have settled nothing. */
    gp_result (*reason_for)(const gp_state* before, const gp_task* task, const gp_hint_sink* out,
                            const gp_sink* why);
} gp_teach;

/* ---- What the author wrote, for the checks. Since revision 2 ---- */

#define GP_EXT_MEMBERS "members/1"

typedef struct gp_member_sink {
    uint32_t struct_size;
    void* self;
    void (*found)(void* self, gp_text name);
    /* A name that is ignored, though it looks like the member `meant`, which is missing. */
    void (*ignored)(void* self, gp_text name, gp_text meant);
} gp_member_sink;

typedef struct gp_members {
    uint32_t struct_size;
    /* Any thread. */
    gp_result (*list)(const gp_member_sink* out, const gp_sink* why);
} gp_members;

#ifdef __cplusplus
}
#endif

#endif
