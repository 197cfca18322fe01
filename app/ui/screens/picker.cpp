#include "app/ui/screens/picker.hpp"

#include "app/ui/commands/commands.hpp"
#include "app/ui/kit/widgets.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

constexpr float heading_height = 26;
constexpr float row_gap = 4;

/// The usual families come in this order, then the others by name, and last the puzzles that name none.
std::pair<std::size_t, std::string> place_of_family(const std::string& family) {
    constexpr std::array<std::string_view, 5> usual{"moving", "shading", "loops", "numbers", "regions"};
    const auto rank = static_cast<std::size_t>(std::find(usual.begin(), usual.end(), family) - usual.begin());
    return {family.empty() ? usual.size() + 1 : rank, family.empty() ? "others" : family};
}

bool is_waiting_to_load(const PuzzleCard& card) {
    return card.has_been_seen() && !card.is_loaded();
}

} // namespace

Picker::Picker(Host& host, std::string last_played)
    : host_(host), last_played_(std::move(last_played)), today_(core::today()),
      store_version_(host.store.version()) {
    for (core::PuzzleListing& listing : host.catalog.listings())
        cards_.emplace_back(host, std::move(listing));
    choose_front();
    for (PuzzleCard* card : front_) card->load();
}

PuzzleCard* Picker::card_for(std::string_view id) {
    const auto found = std::find_if(cards_.begin(), cards_.end(),
                                    [id](const PuzzleCard& card) { return card.listing().id == id; });
    return found != cards_.end() ? &*found : nullptr;
}

void Picker::choose_front() {
    constexpr std::size_t most = 5;
    front_.clear();
    const auto add = [this](std::string_view id) {
        PuzzleCard* card = front_.size() < most ? card_for(id) : nullptr;
        if (card != nullptr && std::find(front_.begin(), front_.end(), card) == front_.end())
            front_.push_back(card);
    };
    std::vector<const core::StoredGame*> unfinished;
    for (const PuzzleCard& card : cards_) {
        if (card.listing().is_featured) add(card.listing().id);
        const core::StoredGame* game = host_.store.contents().current_game(card.listing().id);
        if (game != nullptr && game->unfinished) unfinished.push_back(game);
    }
    std::stable_sort(unfinished.begin(), unfinished.end(),
                     [](const auto* a, const auto* b) { return a->played_at > b->played_at; });
    add(last_played_);
    for (const core::StoredGame* game : unfinished) add(game->puzzle);
    for (const core::Summary& latest : host_.store.summaries()) add(latest.puzzle);
}

/// The other puzzles are loaded a few at a time, once they are in sight, so that the first frame waits for
/// none.
bool Picker::update() {
    constexpr int most_loaded_at_once = 8;
    int loaded = 0;
    for (PuzzleCard& card : cards_) {
        if (!is_waiting_to_load(card) || loaded == most_loaded_at_once) continue;
        card.load();
        ++loaded;
    }
    if (store_version_ == host_.store.version() && today_ == core::today()) return loaded > 0;
    store_version_ = host_.store.version();
    today_ = core::today();
    for (PuzzleCard& card : cards_) card.refresh();
    choose_front();
    return true;
}

std::vector<Picker::Column> Picker::columns_by_family() {
    constexpr std::size_t longest = 8;
    std::map<std::pair<std::size_t, std::string>, std::vector<PuzzleCard*>> families;
    for (PuzzleCard& card : cards_) {
        const core::PuzzleListing& listing = card.listing();
        if (core::has_part(listing.name, filter_) || core::has_part(listing.id, filter_) ||
            equal_ignoring_case(listing.family, filter_))
            families[place_of_family(listing.family)].push_back(&card);
    }
    std::vector<Column> columns;
    for (const auto& [place, cards] : families) {
        for (std::size_t index = 0; index < cards.size(); ++index) {
            if (index % longest == 0) columns.push_back({core::capitalized(place.second), {}});
            columns.back().cards.push_back(cards[index]);
        }
    }
    return columns;
}

void Picker::draw(Frame& frame) {
    const bool compact = frame.is_compact();
    Rect area = frame.bounds();
    area =
        Rect::around(area.center(), std::min(area.width, 1400.0F), area.height).inset(compact ? 16 : 32, 0);
    cut_top(area, compact ? 10 : 20);
    const Rect header = cut_top(area, compact ? 36 : 40, compact ? 8 : 14);
    cut_bottom(area, compact ? 8 : 16);
    draw_puzzles(frame, area);
    draw_header(frame, header);
    if (std::any_of(cards_.begin(), cards_.end(), is_waiting_to_load)) frame.redraw_at(frame.now());
}

void Picker::draw_header(Frame& frame, Rect box) {
    const auto link = [&](CommandId id, Rect place, std::function<DialogPtr()> dialog) {
        ButtonSpec spec = button_for(id);
        spec.activate = [this, dialog = std::move(dialog)] { host_.show(dialog()); };
        button(frame, place, std::move(spec));
    };
    const Rect links = cut_right(box, 288, control_gap);
    link(CommandId::shelf, column_of(links, 0, 3, control_gap),
         [this] { return shelf_dialog(host_, nullptr); });
    link(CommandId::settings, column_of(links, 1, 3, control_gap), [this] { return settings_dialog(host_); });
    link(CommandId::help, column_of(links, 2, 3, control_gap),
         [] { return help_dialog(nullptr, keys_for_help()); });
    label(frame, cut_left(box, 130, 8), "gridplay", sized(styles::title, frame.is_compact() ? 24 : 28));
    label(frame, box.moved({0, 3}), filter_.empty() ? "Type to find a puzzle" : "Finding “" + filter_ + "”",
          filter_.empty() ? styles::caption : colored(styles::label, colors::accent));

    const auto type = [this](const Event& event) {
        if (!type_into(filter_, event)) return false;
        host_.refocus = true;
        return true;
    };
    frame.add({.id = "filter", .handle = type, .takes_spare_keys = true});
    if (!filter_.empty()) frame.shortcut("Esc", [this] { filter_.clear(); });
    frame.controls().set_default_focus(filter_.empty() ? last_played_ : "");
}

void Picker::draw_puzzles(Frame& frame, Rect box) {
    const std::vector<Column> columns = columns_by_family();
    if (columns.empty()) {
        const char* words = cards_.empty() ? "No puzzles were found. 'gridplay list' says where it looked."
                                           : "No puzzle has that name.";
        return centered_paragraph(frame, box, words, aligned(styles::note, Align::center));
    }
    const float gap = frame.is_compact() ? 6 : 12;
    const float front_height =
        !filter_.empty() || front_.empty() ? 0 : std::clamp(0.25F * box.height, 112.0F, 190.0F);
    // A window that is tall has room for wider columns, in two bands.
    const float narrowest = frame.is_tall() ? 200 : 112;
    const std::size_t across =
        std::clamp<std::size_t>(static_cast<std::size_t>((box.width + gap) / (narrowest + gap)), 1,
                                std::clamp<std::size_t>(columns.size(), 5, 6));
    const auto rows_in_band = [&](std::size_t first) {
        std::size_t rows = 0;
        for (std::size_t index = first; index < std::min(first + across, columns.size()); ++index)
            rows = std::max(rows, columns[index].cards.size());
        return static_cast<float>(rows);
    };
    float all_rows = 0;
    float room = box.height - front_height - 8;
    for (std::size_t first = 0; first < columns.size(); first += across) {
        all_rows += rows_in_band(first);
        room -= heading_height + gap;
    }
    const float row_height = std::clamp(room / all_rows - row_gap, 30.0F, 72.0F);

    scroll_.draw(frame, box, [&](Rect& area) {
        const std::span<PuzzleCard* const> front = draw_front(frame, area, front_height);
        for (std::size_t first = 0; first < columns.size(); first += across) {
            cut_top(area, gap);
            const Rect band = cut_top(area, heading_height + rows_in_band(first) * (row_height + row_gap));
            for (std::size_t index = first; index < std::min(first + across, columns.size()); ++index)
                draw_column(frame, column_of(band, index - first, across, gap), columns[index], row_height,
                            front);
        }
    });
}

/// Returns those that fit.
std::span<PuzzleCard* const> Picker::draw_front(Frame& frame, Rect& area, float height) {
    if (height == 0) return {};
    const float gap = frame.is_compact() ? 6 : 12;
    const float narrowest = frame.is_compact() ? 190 : 230;
    const std::size_t count = std::clamp<std::size_t>(
        static_cast<std::size_t>((area.width + gap) / (narrowest + gap)), 1, front_.size());
    const Rect row = cut_top(area, height);
    for (std::size_t index = 0; index < count; ++index)
        front_[index]->draw_large(frame, column_of(row, index, std::max<std::size_t>(count, 2), gap));
    return std::span{front_}.first(count);
}

void Picker::draw_column(Frame& frame, Rect box, const Column& column, float row_height,
                         std::span<PuzzleCard* const> front) {
    label(frame, cut_top(box, heading_height).inset(4, 0), column.heading,
          colored(sized(styles::heading, 14), colors::muted_text));
    for (PuzzleCard* card : column.cards) {
        const bool is_in_front = std::find(front.begin(), front.end(), card) != front.end();
        card->draw_row(frame, cut_top(box, row_height, row_gap), is_in_front ? "Family: " : "");
    }
}

} // namespace gridplay::ui
