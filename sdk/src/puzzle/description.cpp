#include <gridplay/logic/puzzle/genre.hpp>
#include <gridplay/logic/puzzle/steps.hpp>

namespace gridplay::logic {

namespace {

constexpr std::array usual_difficulties{Difficulty::easy, Difficulty::medium, Difficulty::hard};

/// Raise it when a change to the dealer or the techniques makes a seed deal another board.
constexpr std::uint32_t kit_deal_version = 1;

int fewest_cells_for(const FewestCells& fewest, Difficulty difficulty) {
    return std::array{fewest.easy, fewest.medium, fewest.hard,
                      fewest.expert}[static_cast<std::size_t>(difficulty)];
}

void add_difficulties(const Genre& genre, Info& info) {
    Option difficulty = difficulty_option();
    if (genre.fewest_cells.expert != FewestCells::unreachable) {
        difficulty.choices.push_back({"expert", "Expert", static_cast<int>(Difficulty::expert)});
        difficulty.help = "Easy needs singles, medium subsets, hard fish and wings, and expert chains.";
    }
    for (Choice& choice : difficulty.choices) {
        choice.fewest_cells = fewest_cells_for(genre.fewest_cells, read_difficulty(choice.name));
        std::erase_if(info.presets, [&](const Preset& preset) {
            const bool is_out_of_reach =
                choice.fewest_cells == FewestCells::unreachable || preset.size.area() < choice.fewest_cells;
            return is_out_of_reach && preset.options.find("difficulty=" + choice.name) != std::string::npos;
        });
    }
    const auto is_withheld = [](const Choice& choice) {
        return choice.fewest_cells == FewestCells::unreachable;
    };
    if (std::erase_if(difficulty.choices, is_withheld) > 0) difficulty.help = "How hard its hardest step is.";
    if (difficulty.choices.empty()) throw std::logic_error("fewest_cells leaves no difficulty to deal");
    difficulty.default_value = difficulty.choices.front().name;
    info.options.insert(info.options.begin(), difficulty);
    info.deal_version += kit_deal_version;
}

} // namespace

Option difficulty_option() {
    return Option::choice("difficulty", "Difficulty",
                          {{"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"}})
        .explained("Easy needs one rule at a time, medium a few together, and hard a short supposition.");
}

Difficulty read_difficulty(std::string_view name) {
    for (const Difficulty difficulty :
         {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert}) {
        if (name == name_of(difficulty)) return difficulty;
    }
    throw Error(concat(quote(name), " is not a difficulty"));
}

std::vector<Preset> graded_presets(const std::vector<int>& sides) {
    std::vector<Preset> presets;
    for (const int side : sides) {
        for (const Difficulty difficulty : usual_difficulties) {
            const char* name = name_of(difficulty);
            presets.push_back(
                {concat(side, " × ", side, ' ', name), {side, side}, concat("difficulty=", name)});
        }
    }
    return presets;
}

SizeRange Genre::read_sizes() const {
    if (largest_board.empty()) return description.sizes;
    return {{1, 1}, largest_board};
}

Terms Genre::terms(int layer) const {
    Terms own = layers.answer(layer).terms(description.count);
    if (layer == 0 && !adjectives.marked.empty()) own.adjectives = adjectives;
    return own;
}

std::vector<Terms> Genre::all_terms() const {
    std::vector<Terms> all;
    all.reserve(layers.answers().size());
    for (int layer = 0; layer < layers.answer_count(); ++layer) all.push_back(terms(layer));
    return all;
}

Info engine::info(const Genre& genre) {
    Info info = genre.description;
    if (genre.is_graded) add_difficulties(genre, info);
    const std::span<const AnswerLayer* const> answers = genre.layers.answers();
    if (std::any_of(answers.begin(), answers.end(),
                    [](const AnswerLayer* layer) { return layer->has_pencil_marks(); }))
        info.options.push_back(Option::boolean("tidy-notes", "Keep pencil marks up to date", true)
                                   .preference()
                                   .explained("Hides a pencil mark that a digit rules out."));
    info.no_par = info.unique_deals = true;
    return info;
}

} // namespace gridplay::logic
