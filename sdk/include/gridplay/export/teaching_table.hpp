#pragma once

#include <gridplay/export/boundary.hpp>

// The functions of `gp_teach`, for the parts that a puzzle has.
namespace gridplay::detail {

inline void send_lesson(const teaching::Lesson& lesson, void (*send)(void*, const gp_lesson*), void* self) {
    std::string examples;
    for (const std::string& example : lesson.boards.examples) examples += example + '\n';
    auto abi = sized<gp_lesson>();
    if (!lesson.has_practice) abi.flags = GP_LESSON_NO_PRACTICE;
    abi.name = to_abi(lesson.name);
    abi.difficulty = to_abi(lesson.difficulty);
    abi.description = to_abi(lesson.description);
    abi.size = to_abi(lesson.boards.size);
    abi.options = to_abi(lesson.boards.options);
    abi.examples = to_abi(examples);
    send(self, &abi);
}

inline void send_course(const teaching::Course& course, const gp_course_sink* out) {
    send_lesson({"", "", course.advice, course.first_board}, out->first_board, out->self);
    for (const teaching::Lesson& lesson : course.lessons) send_lesson(lesson, out->technique, out->self);
}

inline void send_rule_picture(const teaching::RulePicture& picture, const gp_rule_picture_sink* out) {
    const std::string marks = write_marks({}, picture.areas);
    const gp_rule_picture abi{sizeof(gp_rule_picture), static_cast<std::uint32_t>(picture.shows),
                              to_abi(picture.board),   to_abi(picture.caption),
                              to_abi(picture.moves),   to_abi(marks)};
    out->picture(out->self, &abi);
}

template <typename P>
constexpr gp_teach make_teaching_table() {
    auto table = sized<gp_teach>();
    if constexpr (HasCourse<P>) {
        table.course = [](const gp_course_sink* out, const gp_sink* why) {
            return guarded(why, [&] { send_course(P::course(), out); });
        };
    }
    if constexpr (HasRulePictures<P>) {
        table.rule_pictures = [](const gp_task* task, const gp_rule_picture_sink* out, const gp_sink* why) {
            return guarded(why, [&] {
                for (const auto& picture : P::rule_pictures(board_in<P>(task->state), from_abi(*task)))
                    send_rule_picture(picture, out);
            });
        };
    }
    if constexpr (HasVariedExample<P>) {
        table.varied_example = [](const gp_state* state, std::uint64_t seed, gp_made* out,
                                  const gp_sink* why) {
            return guarded(why, [&] {
                Rng rng{seed};
                hand_over<P>(P::varied_example(board_in<P>(state), rng), out);
            });
        };
    }
    if constexpr (HasNotesForPractice<P>) {
        table.with_notes_for_practice = [](const gp_task* task, gp_made* out, const gp_sink* why) {
            return guarded(why, [&] {
                hand_over<P>(P::with_notes_for_practice(board_in<P>(task->state), from_abi(*task)), out);
            });
        };
    }
    if constexpr (HasWrongEntries<P>) {
        table.wrong_entries = [](const gp_task* task, const gp_wrong_entry_sink* out, const gp_sink* why) {
            return guarded(why, [&] {
                for (const auto& entry : P::wrong_entries(board_in<P>(task->state), from_abi(*task))) {
                    const std::string marks = write_marks({}, {{entry.area, MarkedArea::Role::mistake}});
                    out->entry(out->self, to_abi(entry.name), to_abi(marks));
                }
            });
        };
    }
    if constexpr (HasReasonFor<P>) {
        table.reason_for = [](const gp_state* before, const gp_task* task, const gp_hint_sink* out,
                              const gp_sink* why) {
            return guarded(why, [&] {
                send_hint<P>(P::reason_for(board_in<P>(before), board_in<P>(task->state), from_abi(*task)),
                             out);
            });
        };
    }
    return table;
}

template <typename P>
inline constexpr gp_teach teaching_table = make_teaching_table<P>();

} // namespace gridplay::detail
