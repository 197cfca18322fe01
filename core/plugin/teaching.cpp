// The calls into a puzzle's `gp_teach`.

#include "core/plugin/arguments.hpp"
#include "core/plugin/call.hpp"

namespace gridplay::core {

namespace {

teaching::Lesson lesson_from(const gp_lesson* theirs) {
    const gp_lesson abi = widened(theirs);
    teaching::Lesson lesson{.name = std::string{from_abi(abi.name)},
                            .difficulty = std::string{from_abi(abi.difficulty)},
                            .description = std::string{from_abi(abi.description)},
                            .boards = {from_abi(abi.size), std::string{from_abi(abi.options)}},
                            .has_practice = (abi.flags & GP_LESSON_NO_PRACTICE) == 0};
    for (const std::string_view example : split(from_abi(abi.examples), '\n')) {
        if (!example.empty()) lesson.boards.examples.emplace_back(example);
    }
    return lesson;
}

} // namespace

const teaching::Course& Puzzle::course() const {
    const std::scoped_lock lock{course_mutex_};
    if (course_) return *course_;
    teaching::Course course;
    if (abilities_.teach.course != nullptr) {
        Call call = new_call("course");
        const auto out = call.sink<gp_course_sink>(
            [&](const gp_lesson* theirs) {
                const teaching::Lesson first = lesson_from(theirs);
                course.first_board = first.boards;
                course.advice = first.description;
            },
            [&](const gp_lesson* theirs) { course.lessons.push_back(lesson_from(theirs)); });
        call.run(abilities_.teach.course, out.get());
    }
    return course_.emplace(std::move(course));
}

std::vector<RulePicture> Puzzle::rule_pictures(const SolverTask& task) const {
    using Shows = teaching::RulePicture::Shows;
    std::vector<RulePicture> pictures;
    if (abilities_.teach.rule_pictures == nullptr) return pictures;
    std::vector<std::string> boards;
    Call call = new_call("rule_pictures", task.job);
    const auto out = call.sink<gp_rule_picture_sink>([&](const gp_rule_picture* theirs) {
        const gp_rule_picture abi = widened(theirs);
        boards.emplace_back(from_abi(abi.board));
        pictures.push_back({nullptr, std::string{from_abi(abi.caption)},
                            abi.shows <= GP_SHOWS_MISTAKE ? static_cast<Shows>(abi.shows) : Shows::play,
                            std::string{from_abi(abi.moves)}, std::string{from_abi(abi.marks)}});
    });
    call.run(abilities_.teach.rule_pictures, TaskAbi{*this, task}.get(), out.get());
    for (std::size_t index = 0; index < pictures.size(); ++index)
        pictures[index].board = parse(boards[index]);
    return pictures;
}

State Puzzle::varied_example(const State& state, std::uint64_t seed) const {
    if (abilities_.teach.varied_example == nullptr) return state;
    gp_made made = blank_made();
    new_call("varied_example").run(abilities_.teach.varied_example, state.get(), seed, &made);
    return adopt(made);
}

State Puzzle::with_notes_for_practice(const SolverTask& task) const {
    if (abilities_.teach.with_notes_for_practice == nullptr) return task.state;
    gp_made made = blank_made();
    new_call("with_notes_for_practice", task.job)
        .run(abilities_.teach.with_notes_for_practice, TaskAbi{*this, task}.get(), &made);
    return adopt(made);
}

std::vector<MarkedEntry> Puzzle::wrong_entries(const SolverTask& task) const {
    std::vector<MarkedEntry> entries;
    if (abilities_.teach.wrong_entries == nullptr) return entries;
    Call call = new_call("wrong_entries", task.job);
    const auto out = call.sink<gp_wrong_entry_sink>([&](gp_text name, gp_text marks) {
        entries.push_back({std::string{from_abi(name)}, std::string{from_abi(marks)}});
    });
    call.run(abilities_.teach.wrong_entries, TaskAbi{*this, task}.get(), out.get());
    return entries;
}

} // namespace gridplay::core
