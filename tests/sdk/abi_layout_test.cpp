// Built plugins depend on every offset here, so none may change. A struct that begins with `struct_size` may
// gain fields at its end: add their offsets, and raise its size.

#include <gridplay/abi_extensions.h>

#if UINTPTR_MAX == UINT64_MAX

static_assert(sizeof(gp_text) == 16 && offsetof(gp_text, data) == 0 && offsetof(gp_text, size) == 8);

static_assert(sizeof(gp_size) == 8 && offsetof(gp_size, width) == 0 && offsetof(gp_size, height) == 4);

static_assert(sizeof(gp_point) == 8 && offsetof(gp_point, x) == 0 && offsetof(gp_point, y) == 4);

static_assert(sizeof(gp_rect) == 16 && offsetof(gp_rect, x) == 0 && offsetof(gp_rect, y) == 4 &&
              offsetof(gp_rect, width) == 8 && offsetof(gp_rect, height) == 12);

static_assert(sizeof(gp_sink) == 24 && offsetof(gp_sink, struct_size) == 0 && offsetof(gp_sink, self) == 8 &&
              offsetof(gp_sink, write) == 16);

static_assert(sizeof(gp_info) == 152 && offsetof(gp_info, family) == 144 &&
              offsetof(gp_info, deal_version) == 136 && offsetof(gp_info, record_counter) == 128 &&
              offsetof(gp_info, file_types) == 120 && offsetof(gp_info, struct_size) == 0 &&
              offsetof(gp_info, rules_version) == 4 && offsetof(gp_info, id) == 8 &&
              offsetof(gp_info, name) == 16 && offsetof(gp_info, tagline) == 24 &&
              offsetof(gp_info, rules) == 32 && offsetof(gp_info, controls) == 40 &&
              offsetof(gp_info, notation) == 48 && offsetof(gp_info, sample_board) == 56 &&
              offsetof(gp_info, count_one) == 64 && offsetof(gp_info, count_many) == 72 &&
              offsetof(gp_info, min_size) == 80 && offsetof(gp_info, max_size) == 88 &&
              offsetof(gp_info, default_size) == 96 && offsetof(gp_info, max_window_size) == 104 &&
              offsetof(gp_info, flags) == 112);

static_assert(sizeof(gp_choice) == 24 && offsetof(gp_choice, name) == 0 && offsetof(gp_choice, label) == 8 &&
              offsetof(gp_choice, number) == 16);

static_assert(sizeof(gp_option) == 88 && offsetof(gp_option, fewest_cells) == 80 &&
              offsetof(gp_option, struct_size) == 0 && offsetof(gp_option, kind) == 4 &&
              offsetof(gp_option, scope) == 8 && offsetof(gp_option, key) == 16 &&
              offsetof(gp_option, label) == 24 && offsetof(gp_option, help) == 32 &&
              offsetof(gp_option, default_value) == 40 && offsetof(gp_option, min) == 48 &&
              offsetof(gp_option, max) == 56 && offsetof(gp_option, choices) == 64 &&
              offsetof(gp_option, choice_count) == 72);

static_assert(sizeof(gp_preset) == 32 && offsetof(gp_preset, struct_size) == 0 &&
              offsetof(gp_preset, size) == 4 && offsetof(gp_preset, label) == 16 &&
              offsetof(gp_preset, options) == 24);

static_assert(sizeof(gp_description_sink) == 40 && offsetof(gp_description_sink, struct_size) == 0 &&
              offsetof(gp_description_sink, self) == 8 && offsetof(gp_description_sink, info) == 16 &&
              offsetof(gp_description_sink, option) == 24 && offsetof(gp_description_sink, preset) == 32);

static_assert(sizeof(gp_value) == 40 && offsetof(gp_value, image_size) == 24 &&
              offsetof(gp_value, image_pixels) == 32 && offsetof(gp_value, struct_size) == 0 &&
              offsetof(gp_value, image_aspect) == 4 && offsetof(gp_value, text) == 8 &&
              offsetof(gp_value, number) == 16);

static_assert(sizeof(gp_options) == 24 && offsetof(gp_options, struct_size) == 0 &&
              offsetof(gp_options, self) == 8 && offsetof(gp_options, get) == 16);

static_assert(sizeof(gp_job) == 56 && offsetof(gp_job, struct_size) == 0 && offsetof(gp_job, threads) == 4 &&
              offsetof(gp_job, memory_bytes) == 8 && offsetof(gp_job, cache_folder) == 16 &&
              offsetof(gp_job, self) == 24 && offsetof(gp_job, stopped) == 32 &&
              offsetof(gp_job, seconds_left) == 40 && offsetof(gp_job, progress) == 48);

static_assert(sizeof(gp_deal) == 40 && offsetof(gp_deal, report) == 32 &&
              offsetof(gp_deal, struct_size) == 0 && offsetof(gp_deal, size) == 4 &&
              offsetof(gp_deal, seed) == 16 && offsetof(gp_deal, options) == 24);

static_assert(sizeof(gp_made) == 24 && offsetof(gp_made, struct_size) == 0 && offsetof(gp_made, flags) == 4 &&
              offsetof(gp_made, state) == 8 && offsetof(gp_made, animation_seconds) == 16 &&
              offsetof(gp_made, cue) == 20);

static_assert(sizeof(gp_move_sink) == 24 && offsetof(gp_move_sink, struct_size) == 0 &&
              offsetof(gp_move_sink, self) == 8 && offsetof(gp_move_sink, move) == 16);

static_assert(sizeof(gp_status_sink) == 40 && offsetof(gp_status_sink, struct_size) == 0 &&
              offsetof(gp_status_sink, self) == 8 && offsetof(gp_status_sink, phase) == 16 &&
              offsetof(gp_status_sink, counter) == 24 && offsetof(gp_status_sink, extent) == 32);

static_assert(sizeof(gp_event) == 40 && offsetof(gp_event, struct_size) == 0 &&
              offsetof(gp_event, kind) == 4 && offsetof(gp_event, code) == 8 &&
              offsetof(gp_event, held) == 12 && offsetof(gp_event, modifiers) == 16 &&
              offsetof(gp_event, position) == 20 && offsetof(gp_event, options) == 32);

static_assert(sizeof(gp_response_sink) == 32 && offsetof(gp_response_sink, step_flags) == 24 &&
              offsetof(gp_response_sink, struct_size) == 0 && offsetof(gp_response_sink, self) == 8 &&
              offsetof(gp_response_sink, respond) == 16);

static_assert(sizeof(gp_color) == 12 && offsetof(gp_color, kind) == 0 && offsetof(gp_color, value) == 4 &&
              offsetof(gp_color, transparency) == 8);

static_assert(sizeof(gp_shape) == 104 && offsetof(gp_shape, struct_size) == 0 &&
              offsetof(gp_shape, kind) == 4 && offsetof(gp_shape, color) == 8 &&
              offsetof(gp_shape, box) == 20 && offsetof(gp_shape, radius) == 36 &&
              offsetof(gp_shape, stroke) == 40 && offsetof(gp_shape, align) == 44 &&
              offsetof(gp_shape, weight) == 48 && offsetof(gp_shape, image) == 52 &&
              offsetof(gp_shape, source) == 56 && offsetof(gp_shape, points) == 72 &&
              offsetof(gp_shape, point_count) == 80 && offsetof(gp_shape, text) == 88);

static_assert(sizeof(gp_canvas) == 24 && offsetof(gp_canvas, struct_size) == 0 &&
              offsetof(gp_canvas, self) == 8 && offsetof(gp_canvas, add) == 16);

static_assert(sizeof(gp_view) == 128 && offsetof(gp_view, flags) == 120 &&
              offsetof(gp_view, struct_size) == 0 && offsetof(gp_view, mode) == 4 &&
              offsetof(gp_view, state) == 8 && offsetof(gp_view, ui) == 16 &&
              offsetof(gp_view, options) == 24 && offsetof(gp_view, before) == 32 &&
              offsetof(gp_view, moves) == 40 && offsetof(gp_view, t) == 56 && offsetof(gp_view, win) == 60 &&
              offsetof(gp_view, hint_moves) == 64 && offsetof(gp_view, hint_marks) == 80 &&
              offsetof(gp_view, solution) == 96 && offsetof(gp_view, pixels_per_unit) == 112);

static_assert(sizeof(gp_plugin) == 112 && offsetof(gp_plugin, struct_size) == 0 &&
              offsetof(gp_plugin, abi_version) == 4 && offsetof(gp_plugin, needs_revision) == 8 &&
              offsetof(gp_plugin, describe) == 16 && offsetof(gp_plugin, deal) == 24 &&
              offsetof(gp_plugin, parse) == 32 && offsetof(gp_plugin, format) == 40 &&
              offsetof(gp_plugin, apply) == 48 && offsetof(gp_plugin, status) == 56 &&
              offsetof(gp_plugin, release) == 64 && offsetof(gp_plugin, input) == 72 &&
              offsetof(gp_plugin, draw) == 80 && offsetof(gp_plugin, create_ui) == 88 &&
              offsetof(gp_plugin, destroy_ui) == 96 && offsetof(gp_plugin, extension) == 104);

static_assert(sizeof(gp_task) == 48 && offsetof(gp_task, struct_size) == 0 && offsetof(gp_task, flags) == 4 &&
              offsetof(gp_task, state) == 8 && offsetof(gp_task, options) == 16 &&
              offsetof(gp_task, job) == 24 && offsetof(gp_task, context) == 32 &&
              offsetof(gp_task, known_length) == 40);

static_assert(sizeof(gp_answer_sink) == 48 && offsetof(gp_answer_sink, struct_size) == 0 &&
              offsetof(gp_answer_sink, self) == 8 && offsetof(gp_answer_sink, solution) == 16 &&
              offsetof(gp_answer_sink, verdict) == 24 && offsetof(gp_answer_sink, add_nodes) == 32 &&
              offsetof(gp_answer_sink, solution_count) == 40);

static_assert(sizeof(gp_solve) == 40 && offsetof(gp_solve, struct_size) == 0 &&
              offsetof(gp_solve, solve) == 8 && offsetof(gp_solve, prepare) == 16 &&
              offsetof(gp_solve, create_context) == 24 && offsetof(gp_solve, destroy_context) == 32);

static_assert(sizeof(gp_all_solutions) == 16 && offsetof(gp_all_solutions, struct_size) == 0 &&
              offsetof(gp_all_solutions, list) == 8);

static_assert(sizeof(gp_hint_sink) == 48 && offsetof(gp_hint_sink, where) == 40 &&
              offsetof(gp_hint_sink, technique) == 32 && offsetof(gp_hint_sink, struct_size) == 0 &&
              offsetof(gp_hint_sink, self) == 8 && offsetof(gp_hint_sink, hint) == 16 &&
              offsetof(gp_hint_sink, difficulty) == 24);

static_assert(sizeof(gp_hint) == 16 && offsetof(gp_hint, struct_size) == 0 && offsetof(gp_hint, hint) == 8);

static_assert(sizeof(gp_explain) == 24 && offsetof(gp_explain, hint_from_solution) == 16 &&
              offsetof(gp_explain, struct_size) == 0 && offsetof(gp_explain, explain) == 8);

static_assert(sizeof(gp_legal_moves) == 16 && offsetof(gp_legal_moves, struct_size) == 0 &&
              offsetof(gp_legal_moves, list) == 8);

static_assert(sizeof(gp_goal) == 16 && offsetof(gp_goal, struct_size) == 0 && offsetof(gp_goal, goal) == 8);

static_assert(sizeof(gp_edit) == 32 && offsetof(gp_edit, finish) == 24 &&
              offsetof(gp_edit, struct_size) == 0 && offsetof(gp_edit, input) == 8 &&
              offsetof(gp_edit, instructions) == 16);

static_assert(sizeof(gp_button) == 24 && offsetof(gp_button, struct_size) == 0 &&
              offsetof(gp_button, id) == 4 && offsetof(gp_button, flags) == 8 &&
              offsetof(gp_button, label) == 16);

static_assert(sizeof(gp_button_sink) == 24 && offsetof(gp_button_sink, struct_size) == 0 &&
              offsetof(gp_button_sink, self) == 8 && offsetof(gp_button_sink, button) == 16);

static_assert(sizeof(gp_buttons) == 16 && offsetof(gp_buttons, struct_size) == 0 &&
              offsetof(gp_buttons, list) == 8);

static_assert(sizeof(gp_level) == 56 && offsetof(gp_level, struct_size) == 0 &&
              offsetof(gp_level, line) == 4 && offsetof(gp_level, title) == 8 &&
              offsetof(gp_level, board) == 24 && offsetof(gp_level, error) == 40);

static_assert(sizeof(gp_level_sink) == 24 && offsetof(gp_level_sink, struct_size) == 0 &&
              offsetof(gp_level_sink, self) == 8 && offsetof(gp_level_sink, level) == 16);

static_assert(sizeof(gp_levels) == 24 && offsetof(gp_levels, struct_size) == 0 &&
              offsetof(gp_levels, built_in) == 8 && offsetof(gp_levels, read_pack) == 16);

static_assert(sizeof(gp_typed) == 40 && offsetof(gp_typed, write_for_people) == 32 &&
              offsetof(gp_typed, struct_size) == 0 && offsetof(gp_typed, parse) == 8 &&
              offsetof(gp_typed, read_moves) == 16 && offsetof(gp_typed, write_moves) == 24);

static_assert(sizeof(gp_lesson) == 96 && offsetof(gp_lesson, flags) == 4 && offsetof(gp_lesson, name) == 8 &&
              offsetof(gp_lesson, difficulty) == 24 && offsetof(gp_lesson, description) == 40 &&
              offsetof(gp_lesson, size) == 56 && offsetof(gp_lesson, options) == 64 &&
              offsetof(gp_lesson, examples) == 80);

static_assert(sizeof(gp_course_sink) == 32 && offsetof(gp_course_sink, self) == 8 &&
              offsetof(gp_course_sink, first_board) == 16 && offsetof(gp_course_sink, technique) == 24);

static_assert(sizeof(gp_rule_picture) == 72 && offsetof(gp_rule_picture, shows) == 4 &&
              offsetof(gp_rule_picture, board) == 8 && offsetof(gp_rule_picture, caption) == 24 &&
              offsetof(gp_rule_picture, moves) == 40 && offsetof(gp_rule_picture, marks) == 56);

static_assert(sizeof(gp_rule_picture_sink) == 24 && offsetof(gp_rule_picture_sink, self) == 8 &&
              offsetof(gp_rule_picture_sink, picture) == 16);

static_assert(sizeof(gp_wrong_entry_sink) == 24 && offsetof(gp_wrong_entry_sink, self) == 8 &&
              offsetof(gp_wrong_entry_sink, entry) == 16);

static_assert(sizeof(gp_teach) == 56 && offsetof(gp_teach, reason_for) == 48 &&
              offsetof(gp_teach, course) == 8 && offsetof(gp_teach, rule_pictures) == 16 &&
              offsetof(gp_teach, varied_example) == 24 && offsetof(gp_teach, with_notes_for_practice) == 32 &&
              offsetof(gp_teach, wrong_entries) == 40);

static_assert(sizeof(gp_member_sink) == 32 && offsetof(gp_member_sink, self) == 8 &&
              offsetof(gp_member_sink, found) == 16 && offsetof(gp_member_sink, ignored) == 24);

static_assert(sizeof(gp_members) == 16 && offsetof(gp_members, list) == 8);

#endif
