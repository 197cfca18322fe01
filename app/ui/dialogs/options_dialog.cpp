#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

using Value = core::OptionValues::Value;
using Setter = std::function<void(const std::string& text)>;

struct Range {
    std::int64_t min;
    std::int64_t max;
};

/// A value that is stepped through: first its words, and then its numbers.
struct Dial {
    std::string id;
    std::string text;
    std::vector<Choice> words{};
    std::optional<Range> numbers{};
    Setter set{};

    std::vector<Choice>::const_iterator chosen_word() const {
        return std::find_if(words.begin(), words.end(),
                            [this](const Choice& word) { return word.name == text; });
    }
};

/// The text one step up or down. Steps grow with the number, so that a wide range can be crossed by tapping.
std::string stepped(const Dial& dial, int way) {
    if (const auto word = dial.chosen_word(); word != dial.words.end()) {
        if (way < 0) return word == dial.words.begin() ? dial.text : std::prev(word)->name;
        if (std::next(word) != dial.words.end()) return std::next(word)->name;
        return dial.numbers ? concat(dial.numbers->min) : dial.text;
    }
    if (!dial.numbers) return dial.text;
    const Range range = *dial.numbers;
    const std::int64_t number = to_number<std::int64_t>(dial.text).value_or(range.min);
    if (way < 0 && number == range.min) return dial.words.empty() ? dial.text : dial.words.back().name;
    std::int64_t step = 1;
    while (std::abs(way < 0 ? number - 1 : number) / step >= 100) step *= 10;
    return concat(std::clamp(number + way * step, range.min, range.max));
}

class OptionsDialog : public Dialog {
public:
    explicit OptionsDialog(Presenter& presenter)
        : Dialog("Size and options", {.width = 600}), presenter_(presenter),
          info_(presenter.puzzle()->info()), size_(presenter.preferences().size()),
          deal_(presenter.session().options()) {}

    bool update() override {
        if (!dealing_ || presenter_.session().is_loading()) return false;
        dealing_ = false;
        if (!presenter_.message().is_trouble) close();
        trouble_ = presenter_.message().is_trouble ? presenter_.message().text : "";
        if (!trouble_.empty()) presenter_.say({});
        return true;
    }

private:
    void draw_body(Frame& frame, Rect& area) override {
        draw_presets(frame, area);
        if (!info_.sizes.max.empty()) draw_size(frame, area);
        const core::OptionValues offered = offered_deal();
        for (const Value& value : offered.values()) {
            if (value.option.shapes_deal)
                draw_option(frame, area, value, [this, key = value.option.key](const std::string& text) {
                    deal_.set(key, text);
                });
        }
        const std::vector<Value>& preferences = presenter_.session().options().values();
        const auto is_preference = [](const Value& value) { return !value.option.shapes_deal; };
        if (std::any_of(preferences.begin(), preferences.end(), is_preference))
            section_heading(frame, area, "These take effect at once");
        for (const Value& value : preferences) {
            if (is_preference(value))
                draw_option(frame, area, value, [this, key = value.option.key](const std::string& text) {
                    presenter_.preferences().set(key, text);
                });
        }
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        cut_top(area, 8);
        Rect row = cut_top(area, 40);
        button(frame, cut_right(row, 150, 12),
               {dealing_ ? "Dealing…" : "New game", [this] { deal(); }, "Ctrl+N", !dealing_,
                ButtonSpec::Kind::primary});
        const Message& latest = presenter_.message();
        centered_paragraph(frame, row, trouble_.empty() && latest.is_trouble ? latest.text : trouble_,
                           colored(styles::caption, colors::bad));
        frame.controls().set_default_focus("New game");
    }

    void deal() {
        dealing_ = true;
        presenter_.perform(core::command::Deal{size_, offered_deal()});
        update();
    }

    std::vector<Choice> offered_choices(const Option& option) const {
        std::vector<Choice> choices = option.choices;
        std::erase_if(choices, [this](const Choice& choice) { return size_.area() < choice.fewest_cells; });
        return choices;
    }

    /// A choice that the size rules out gives way to the last that is left, until the size is raised again.
    core::OptionValues offered_deal() const {
        core::OptionValues offered = deal_;
        for (const Value& value : deal_.values()) {
            const std::vector<Choice> left = offered_choices(value.option);
            for (const Choice& choice : value.option.choices) {
                if (choice.name == value.text && size_.area() < choice.fewest_cells && !left.empty())
                    offered.set(value.option.key, left.back().name);
            }
        }
        return offered;
    }

    core::OptionValues with_preset(const Preset& preset) const {
        core::OptionValues options = deal_;
        options.reset_deal_options();
        options.assign_all(preset.options);
        return options;
    }

    void draw_presets(Frame& frame, Rect& area) {
        if (info_.presets.empty()) return;
        for_each_tile(frame, area, info_.presets.size(), info_.presets.size() == 4 ? 4 : 3, 34, 6,
                      [&](std::size_t index, Rect box) {
                          const Preset& preset = info_.presets[index];
                          const auto choose = [this, &preset] {
                              size_ = preset.size;
                              deal_ = with_preset(preset);
                              trouble_.clear();
                          };
                          const bool chosen = size_ == preset.size &&
                                              with_preset(preset).deal_options() == deal_.deal_options();
                          button(frame, box,
                                 {.label = preset.label,
                                  .activate = choose,
                                  .selected = chosen,
                                  .id = "Preset: " + preset.label});
                      });
        cut_top(area, 14);
    }

    void draw_size(Frame& frame, Rect& area) {
        const Size max = info_.sizes.max_in_window.empty() ? info_.sizes.max : info_.sizes.max_in_window;
        Rect row = setting_row(frame, area, "Size", "Width and height.");
        const auto side = [&](Rect box, const char* id, int Size::*which) {
            draw_dial(frame, box,
                      {.id = id,
                       .text = concat(size_.*which),
                       .numbers = Range{info_.sizes.min.*which, max.*which},
                       .set = [this, which](const std::string& text) {
                           size_.*which = to_number(text).value_or(size_.*which);
                       }});
        };
        side(column_of(row, 0, 2, 24), "Width", &Size::width);
        frame.canvas().text("×", row, aligned(styles::note, Align::center));
        side(column_of(row, 1, 2, 24), "Height", &Size::height);
    }

    void draw_option(Frame& frame, Rect& area, const Value& value, const Setter& set) {
        const Option& option = value.option;
        const Rect box = setting_row(frame, area, option.label, option.help);
        if (option.kind == Option::Kind::boolean)
            return toggle(frame, box, option.label, value.number != 0,
                          [set, on = value.number != 0] { set(on ? "off" : "on"); });
        if (option.kind == Option::Kind::image) return draw_picture_choice(frame, box, value, set);
        if (option.kind == Option::Kind::text) return draw_text_choice(frame, box, value, set);
        const std::vector<Choice> choices = offered_choices(option);
        Dial dial{.id = option.label, .text = value.text, .words = choices, .set = set};
        if (option.kind == Option::Kind::integer) dial.numbers = Range{option.min, option.max};
        constexpr std::size_t most_side_by_side = 3;
        if (dial.numbers || choices.size() > most_side_by_side) return draw_dial(frame, box, dial);

        std::vector<std::string> labels;
        std::size_t chosen = 0;
        for (const Choice& choice : choices) {
            if (choice.name == value.text) chosen = labels.size();
            labels.push_back(choice.label);
        }
        segmented(frame, box, option.label, labels, chosen,
                  [set, choices](std::size_t index) { set(choices[index].name); });
    }

    void draw_text_choice(Frame& frame, Rect box, const Value& value, const Setter& set) {
        const std::vector<Choice>& words = value.option.choices;
        std::vector<std::string> labels;
        std::size_t chosen = words.size();
        for (const Choice& word : words) {
            if (word.name == value.text) chosen = labels.size();
            labels.push_back(word.label);
        }
        labels.emplace_back("Own…");
        const TextRequest own{value.option.label, value.option.help, chosen == words.size() ? value.text : "",
                              set};
        segmented(frame, box, value.option.label, labels, chosen, [this, own, words](std::size_t index) {
            if (index < words.size()) return own.use(words[index].name);
            presenter_.host().show(text_dialog(presenter_.host(), own));
        });
    }

    void draw_picture_choice(Frame& frame, Rect box, const Value& value, const Setter& set) {
        const std::array names{core::no_picture, core::built_in_picture};
        // Any other text is a file, which is the choice after those.
        const auto chosen =
            static_cast<std::size_t>(std::find(names.begin(), names.end(), value.text) - names.begin());
        segmented(frame, box, value.option.label, {"None", "Built in", "File…"}, chosen,
                  [this, set, names](std::size_t index) {
                      presenter_.say({});
                      if (index < names.size()) return set(std::string{names[index]});
                      presenter_.host().show(file_chooser(
                          presenter_.host(),
                          {.title = "Choose a picture",
                           .use = [set](const core::Path& file,
                                        core::Job&) { return [set, file] { set(file.string()); }; },
                           .extensions = {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga"},
                           .previews_pictures = true}));
                  });
    }

    void draw_dial(Frame& frame, Rect box, const Dial& dial) {
        const auto word = dial.chosen_word();
        const auto step = [this, dial](int way) {
            typed_ = {};
            trouble_.clear();
            dial.set(stepped(dial, way));
        };
        stepper(frame, box,
                {dial.id, word != dial.words.end() ? word->label : dial.text, step,
                 stepped(dial, -1) != dial.text, stepped(dial, 1) != dial.text,
                 [this, dial](const Event& event) { return type_number(dial, event); }});
    }

    /// Digits typed in quick succession make one number.
    bool type_number(const Dial& dial, const Event& event) {
        constexpr double longest_gap = 1.5;
        if (event.is(Key::enter)) deal();
        if (event.character() < '0' || event.character() > '9' || !dial.numbers) return event.is(Key::enter);
        const double now = presenter_.host().now;
        if (typed_.id != dial.id || now - typed_.time > longest_gap || typed_.digits.size() > 9)
            typed_.digits.clear();
        typed_ = {dial.id, typed_.digits + static_cast<char>(event.character()), now};
        dial.set(concat(std::clamp(to_number<std::int64_t>(typed_.digits).value_or(0), dial.numbers->min,
                                   dial.numbers->max)));
        return true;
    }

    struct Typed {
        std::string id;
        std::string digits;
        double time = 0;
    };

    Presenter& presenter_;
    const Info& info_;
    Size size_;
    core::OptionValues deal_;
    Typed typed_;
    bool dealing_ = false;
    std::string trouble_;
};

} // namespace

DialogPtr options_dialog(Presenter& presenter) {
    return std::make_unique<OptionsDialog>(presenter);
}

} // namespace gridplay::ui
