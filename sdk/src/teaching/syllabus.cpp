#include "model/technique_names.hpp"
#include "solving/model.hpp"
#include "teaching/technique_list.hpp"

namespace gridplay::logic {

namespace {

std::string with_nouns(std::string words, const Noun& thing) {
    for (const auto& [key, noun] : {std::pair{"{one}", thing.one}, std::pair{"{many}", thing.many}}) {
        for (std::size_t at = words.find(key); at != std::string::npos;
             at = words.find(key, at + noun.size()))
            words.replace(at, std::string_view{key}.size(), noun);
    }
    return words;
}

Difficulty hardest_dealt(const Genre& genre) {
    const FewestCells& fewest = genre.fewest_cells;
    const int area = genre.description.sizes.initial.area();
    const auto is_dealt = [area](int cells) { return cells != FewestCells::unreachable && cells <= area; };
    if (is_dealt(fewest.expert)) return Difficulty::expert;
    if (is_dealt(fewest.hard)) return Difficulty::hard;
    return is_dealt(fewest.medium) ? Difficulty::medium : Difficulty::easy;
}

void add_topics(const Rules& rules, const std::string& options, std::vector<Syllabus::Topic>& topics) {
    for (const Technique& technique : techniques_of(rules)) {
        const auto is_same = [&](const Syllabus::Topic& known) {
            return std::string_view{known.technique.name} == technique.name;
        };
        if (std::none_of(topics.begin(), topics.end(), is_same)) topics.push_back({technique, options});
    }
}

Size usual_first_size(const SizeRange& sizes) {
    constexpr int side = 6;
    return {std::clamp(side, sizes.min.width, std::max(sizes.min.width, sizes.initial.width)),
            std::clamp(side, sizes.min.height, std::max(sizes.min.height, sizes.initial.height))};
}

} // namespace

void Syllabus::rename(std::string_view technique, std::string name, std::string description) {
    Change& change = changes_[std::string{technique}];
    change.name = std::move(name);
    change.description = std::move(description);
}

void Syllabus::merge(std::string_view technique, std::string_view into) {
    changes_[std::string{technique}].merged_into = into;
}

void Syllabus::practise_on(std::string_view technique, teaching::Boards boards) {
    changes_[std::string{technique}].boards = std::move(boards);
}

Syllabus::Change Syllabus::change_to(std::string_view technique) const {
    const auto found = changes_.find(technique);
    return found != changes_.end() ? found->second : Change{};
}

std::string Syllabus::name_for(std::string_view technique) const {
    const std::string merged_into = change_to(technique).merged_into;
    const std::string_view taught_as = merged_into.empty() ? technique : merged_into;
    const std::string name = change_to(taught_as).name;
    return name.empty() ? std::string{taught_as} : name;
}

teaching::Course Syllabus::course(std::vector<Topic> topics, const Noun& thing, Difficulty dealt) const {
    for (const Technique& technique : added_) topics.push_back({technique});
    std::stable_sort(topics.begin(), topics.end(), [](const Topic& a, const Topic& b) {
        return std::pair{a.technique.difficulty, a.technique.effort} <
               std::pair{b.technique.difficulty, b.technique.effort};
    });
    for (const auto& [name, change] : changes_) {
        for (const std::string& used : {name, change.merged_into}) {
            const auto is_it = [&used](const Topic& topic) { return topic.technique.name == used; };
            if (!used.empty() && std::none_of(topics.begin(), topics.end(), is_it))
                throw std::logic_error(
                    concat("the syllabus names ", quote(used), ", which is no technique of these rules"));
        }
    }

    teaching::Course course{{first_size}, advice};
    for (const Topic& topic : topics) {
        const Technique& technique = topic.technique;
        const Change change = change_to(technique.name);
        const std::string name = name_for(technique.name);
        const auto has_name = [&name](const teaching::Lesson& lesson) { return lesson.name == name; };
        if (!change.merged_into.empty() ||
            std::any_of(course.lessons.begin(), course.lessons.end(), has_name))
            continue;
        const bool is_last_resort = technique.difficulty == Difficulty::expert &&
                                    (name == techniques::search.name || name == techniques::supposition.name);
        const teaching::Boards deals{.options =
                                         concat("difficulty=", name_of(std::min(technique.difficulty, dealt)),
                                                topic.options.empty() ? "" : " ", topic.options)};
        course.lessons.push_back(
            {name, name_of(technique.difficulty),
             with_nouns(change.description.empty() ? technique.description : change.description, thing),
             change.boards.value_or(deals),
             change.boards || (technique.difficulty <= dealt && !is_last_resort)});
    }
    return course;
}

teaching::Course Syllabus::course(const Rules& rules, const Noun& thing, Difficulty dealt) const {
    std::vector<Topic> topics;
    add_topics(rules, "", topics);
    return course(std::move(topics), thing, dealt);
}

teaching::Course engine::course(const Genre& genre) {
    const Info& info = genre.description;
    const Board sample =
        info.sample.empty() ? Board{info.sizes.initial, genre.layers} : read_board(genre, {info.sample});
    std::vector<Syllabus::Topic> topics;
    add_topics(Model{genre, sample}.rules(), "", topics);
    for (const Syllabus::Variant& variant : genre.syllabus.variants)
        add_topics(Model{genre, read_board(genre, {variant.sample})}.rules(), variant.options, topics);
    teaching::Course course =
        genre.syllabus.course(std::move(topics), genre.terms(0).thing, hardest_dealt(genre));
    for (teaching::Lesson& lesson : course.lessons) {
        if (!genre.is_graded) lesson.boards.options.clear();
    }
    if (course.first_board.size.empty()) course.first_board.size = usual_first_size(info.sizes);
    return course;
}

Board turned_at_random(const Board& board, Rng& rng) {
    const bool swaps = rng.coin();
    const bool flips_rows = rng.coin();
    const bool flips_columns = rng.coin();
    const Size size = board.size();
    Board turned_board{swaps ? Size{size.height, size.width} : size, board.layers()};
    turned_board.variant = board.variant;
    for (const Cell cell : board.cells()) {
        const Cell far = opposite_cell(size, cell);
        Cell moved{flips_rows ? far.row : cell.row, flips_columns ? far.column : cell.column};
        if (swaps) std::swap(moved.row, moved.column);
        for (int plane = 0; plane < board.plane_count(); ++plane)
            turned_board.set_clue(moved, board.clue(cell, plane), plane);
        for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
            if (!board.layers().answer(layer).is_on_sides())
                turned_board.slot(layer, {moved}) = board.slot(layer, {cell});
        }
    }
    return turned_board;
}

} // namespace gridplay::logic
