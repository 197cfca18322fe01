#include "core/game/saved_game.hpp"

#include "core/plugin/description.hpp"

#include <gridplay/text/error.hpp>

#include <nlohmann/json.hpp>
#include <xxhash.h>

namespace gridplay::core {

namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_name = "gridplay-game";
constexpr std::array<std::string_view, 6> source_names{"random", "fixed", "level", "seed", "board", "daily"};
constexpr double longest_game_seconds = 1e9;
constexpr std::int64_t largest_exact_number = std::int64_t{1} << 53;

/// A tree costs many times its text, so one with no end of tiny values is refused before it is built.
void require_modest_shape(std::string_view text) {
    constexpr int deepest = 16;
    constexpr std::size_t most_values = 4'000'000;
    int depth = 0;
    std::size_t values = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (in_string && c == '\\') ++at;
        if (c == '"') in_string = !in_string;
        if (in_string) continue;
        const bool opens = c == '[' || c == '{';
        if (opens) ++depth;
        if (c == ']' || c == '}') --depth;
        if (c == ',') ++values;
        // A list, an object or a key takes about twice the memory of a plain value.
        if (opens || c == ':') values += 2;
        if (depth > deepest)
            throw Error(concat("it is nested too deeply for a saved game, at byte ", at + 1));
        if (values > most_values) throw Error("it has too many values for a saved game");
    }
}

/// Reads an object's fields, naming any that is missing or of the wrong type.
class Fields {
public:
    explicit Fields(const nlohmann::json& object) : object_(&object) {}

    bool has(const char* name) const { return object_->contains(name); }
    std::vector<Fields> objects(const char* name) const {
        if (!field(name).is_array()) throw wrong(name);
        std::vector<Fields> all;
        for (const nlohmann::json& item : field(name)) all.emplace_back(item);
        return all;
    }
    Fields object(const char* name) const { return Fields{field(name)}; }

    template <typename Value>
    Value get(const char* name) const {
        try {
            return field(name).get<Value>();
        } catch (const nlohmann::json::exception&) {
            throw wrong(name);
        }
    }

    template <typename Value>
    Value number(const char* name, Value least, Value most) const {
        const auto value = get<double>(name);
        if (value < static_cast<double>(least) || value > static_cast<double>(most)) throw wrong(name);
        return static_cast<Value>(value);
    }

    static Error wrong(std::string_view name) {
        return Error{concat("its field '", name, "' has a wrong value")};
    }

private:
    const nlohmann::json& field(const char* name) const {
        if (!has(name)) throw Error(concat("its field '", name, "' is missing"));
        return object_->at(name);
    }

    const nlohmann::json* object_;
};

Json origin_to_json(const Origin& origin) {
    Json json{{"source", source_names[static_cast<std::size_t>(origin.source)]},
              {"size", to_text(origin.size)},
              {"options", origin.options},
              {"retried", origin.retried}};
    // Text, because many JSON readers would round a 64-bit number.
    if (origin.seed) json["seed"] = concat(*origin.seed);
    if (origin.source == Origin::Source::level) json.update({{"level", origin.level}, {"pack", origin.pack}});
    if (origin.deal_version > 0) json["deal_version"] = origin.deal_version;
    if (!origin.name.empty()) json["name"] = origin.name;
    return json;
}

Origin origin_from(const Fields& fields) {
    const auto* const source =
        std::find(source_names.begin(), source_names.end(), fields.get<std::string>("source"));
    const std::optional<Size> size = to_size(fields.get<std::string>("size"));
    if (source == source_names.end()) throw Fields::wrong("source");
    if (!size) throw Fields::wrong("size");
    Origin origin{static_cast<Origin::Source>(source - source_names.begin()), *size,
                  fields.get<OptionTexts>("options")};
    origin.retried = fields.get<bool>("retried");
    if (fields.has("name")) origin.name = fields.get<std::string>("name");
    if (fields.has("deal_version"))
        origin.deal_version = fields.number<std::uint32_t>("deal_version", 0, UINT32_MAX);
    if (fields.has("seed")) origin.seed = to_number<std::uint64_t>(fields.get<std::string>("seed"));
    if (origin.source == Origin::Source::level) {
        origin.level = fields.number("level", 1, 1 << 30);
        origin.pack = fields.get<std::string>("pack");
    }
    return origin;
}

Detour detour_from(const Fields& fields) {
    Detour detour{fields.number<std::size_t>("from", 0, GP_MAX_MOVES),
                  fields.get<std::vector<std::string>>("steps"), fields.get<std::vector<double>>("times"),
                  fields.number("undone_at", 0.0, longest_game_seconds)};
    if (detour.times.size() != detour.steps.size()) throw Fields::wrong("detours");
    return detour;
}

nlohmann::json parse(std::string_view text) {
    require_modest_shape(text);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view before = text.substr(0, error.byte - 1);
        throw Error(concat("it is not valid JSON, at line ",
                           std::count(before.begin(), before.end(), '\n') + 1, " (byte ", error.byte, ')'));
    } catch (const nlohmann::json::exception&) {
        throw Error("it has a number that is too large");
    }
}

} // namespace

std::string revision_of(const SavedGame& game) {
    std::string content = concat(game.puzzle, '\n', game.id, '\n', game.start, '\n', game.position);
    for (const std::string& step : game.steps) content.append(1, '\n').append(step);
    return concat(XXH3_64bits(content.data(), content.size()));
}

std::string to_json(const SavedGame& game) {
    Json json{{"format", format_name},
              {"version", save_format_version},
              {"id", game.id},
              {"puzzle", game.puzzle},
              {"rules_version", game.rules_version},
              {"origin", origin_to_json(game.origin)},
              {"start", game.start},
              {"position", game.position},
              {"seconds", game.seconds},
              {"helped", game.helped},
              {"finished", game.finished},
              {"begun_at", game.begun_at},
              {"checkpoints", game.checkpoints},
              {"steps", game.steps},
              {"times", game.times}};
    for (const Detour& detour : game.detours)
        json["detours"].push_back({{"from", detour.from},
                                   {"steps", detour.steps},
                                   {"times", detour.times},
                                   {"undone_at", detour.undone_at}});
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

bool looks_like_saved_game(std::string_view text) {
    return trim(text).starts_with('{') && text.find(format_name) != std::string_view::npos;
}

SavedGame saved_game_from_json(std::string_view text) {
    const nlohmann::json json = parse(text);
    const Fields fields{json};
    if (!fields.has("format") || fields.get<std::string>("format") != format_name)
        throw Error("it is not a gridplay saved game");
    if (const int version = fields.number("version", 1, 1 << 30); version > save_format_version) {
        throw Error(concat("it was saved by a newer gridplay, in format version ", version));
    }
    SavedGame game{.id = fields.get<std::string>("id"),
                   .puzzle = fields.get<std::string>("puzzle"),
                   .rules_version = fields.number<std::uint32_t>("rules_version", 0, UINT32_MAX),
                   .origin = origin_from(fields.object("origin")),
                   .start = fields.get<std::string>("start"),
                   .steps = fields.get<std::vector<std::string>>("steps"),
                   .times = fields.get<std::vector<double>>("times"),
                   .seconds = fields.number("seconds", 0.0, longest_game_seconds),
                   .helped = fields.get<bool>("helped"),
                   .finished = fields.get<bool>("finished")};
    game.position = fields.number<std::size_t>("position", 0, game.steps.size());
    if (fields.has("begun_at"))
        game.begun_at = fields.number<std::int64_t>("begun_at", 0, largest_exact_number);
    if (fields.has("checkpoints")) game.checkpoints = fields.get<std::vector<std::size_t>>("checkpoints");
    if (!std::is_sorted(game.checkpoints.begin(), game.checkpoints.end())) throw Fields::wrong("checkpoints");
    for (const Fields& detour : fields.has("detours") ? fields.objects("detours") : std::vector<Fields>{})
        game.detours.push_back(detour_from(detour));
    if (!is_plain_name(game.id)) throw Fields::wrong("id");
    if (!is_plain_name(game.puzzle)) throw Fields::wrong("puzzle");
    if (game.times.size() != game.steps.size()) throw Fields::wrong("times");
    return game;
}

} // namespace gridplay::core
