// The commands that tell about puzzles: list and info.

#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/layout.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

Json summary_json(const core::Puzzle& puzzle) {
    const Info& info = puzzle.info();
    return {{"id", info.id},
            {"name", info.name},
            {"tagline", info.tagline},
            {"path", puzzle.path().string()},
            {"family", puzzle.info().family},
            {"abilities", puzzle.abilities().names()}};
}

Exit list(const Arguments& arguments, const Console& console) {
    const core::Catalog catalog = load_catalog(arguments, console);
    const std::vector<core::PuzzlePtr> puzzles = catalog.puzzles();
    for (const std::string& line : catalog.fault_lines()) console.complain(line);
    Json array = Json::array();
    std::vector<TableRow> rows{{"ID", "NAME", "ABILITIES", "FILE"}};
    for (const core::PuzzlePtr& puzzle : puzzles) {
        array.push_back(summary_json(*puzzle));
        rows.push_back({puzzle->info().id, puzzle->info().name, core::join(puzzle->abilities().names(), ","),
                        puzzle->path().string()});
    }
    if (array.empty()) {
        const std::vector<core::Path> folders = plugin_folders(arguments);
        console.complain("no puzzles were found in " + core::join({folders.begin(), folders.end()}, ", "));
    }
    console.out << (arguments.has("json") ? json_line(array) : table(rows));
    return Exit::done;
}

Json option_json(const Option& option) {
    constexpr std::array kinds{"integer", "boolean", "choice", "image", "text"};
    Json json{{"key", option.key},
              {"label", option.label},
              {"kind", kinds[static_cast<std::size_t>(option.kind)]},
              {"default", option.default_value},
              {"shapes_deal", option.shapes_deal},
              {"help", option.help},
              {"values", Json::array()}};
    for (const Choice& choice : option.choices) json["values"].push_back(choice.name);
    if (option.kind == Option::Kind::integer) json.update({{"min", option.min}, {"max", option.max}});
    return json;
}

Json info_json(const core::Puzzle& puzzle) {
    const Info& info = puzzle.info();
    Json json = summary_json(puzzle);
    json.update({{"rules", info.rules},
                 {"controls", info.controls},
                 {"notation", info.notation},
                 {"sample", info.sample},
                 {"levels", puzzle.levels().size()},
                 {"options", Json::array()},
                 {"presets", Json::array()}});
    if (!info.sizes.max.empty())
        json["size"] = {{"min", to_text(info.sizes.min)},
                        {"max", to_text(info.sizes.max)},
                        {"default", to_text(info.sizes.initial)}};
    for (const Option& option : info.options) json["options"].push_back(option_json(option));
    for (const Preset& preset : info.presets)
        json["presets"].push_back(
            {{"label", preset.label}, {"size", to_text(preset.size)}, {"options", preset.options}});
    json["techniques"] = Json::array();
    for (const teaching::Lesson& lesson : puzzle.course().lessons)
        json["techniques"].push_back({{"name", lesson.name},
                                      {"difficulty", lesson.difficulty},
                                      {"description", core::as_sentence(lesson.description)}});
    return json;
}

std::string size_text(const SizeRange& sizes) {
    if (sizes.max.empty()) return "";
    return concat("From ", sizes.min, " to ", sizes.max, "; default ", sizes.initial, '.',
                  sizes.max_in_window.empty() ? ""
                                              : concat(" The window plays up to ", sizes.max_in_window, '.'));
}

std::string info_text(const core::Puzzle& puzzle) {
    const Info& info = puzzle.info();
    std::string text =
        concat(info.name, " (", info.id, ")", info.tagline.empty() ? "" : ": ", info.tagline, '\n');
    const auto section = [&](std::string_view title, const std::string& body) {
        if (!body.empty()) text += concat('\n', title, '\n', body);
    };
    const auto paragraph = [](const std::string& body) {
        return body.empty() ? "" : concat("  ", wrapped(body, 2), '\n');
    };

    std::vector<TableRow> options;
    options.reserve(info.options.size());
    for (const Option& option : info.options) {
        options.push_back(
            {option.key,
             concat(core::capitalized(core::range_text(option)), "; default ", option.default_value, ". ",
                    core::as_sentence(option.help.empty() ? option.label : option.help))});
    }
    std::vector<TableRow> presets;
    for (const Preset& preset : info.presets) {
        std::string flags = preset.size.empty() ? "" : concat("--size ", preset.size, ' ');
        for (const std::string_view assignment : split(preset.options, ' '))
            flags += assignment.empty() ? "" : concat("--option ", assignment, ' ');
        presets.push_back({preset.label, flags});
    }
    std::vector<TableRow> techniques;
    for (const teaching::Lesson& lesson : puzzle.course().lessons)
        techniques.push_back({lesson.name, concat(core::capitalized(lesson.difficulty), ". ",
                                                  core::as_sentence(lesson.description))});
    const std::size_t levels = puzzle.levels().size();
    section("Rules", paragraph(info.rules));
    section("Controls", paragraph(info.controls));
    section("Notation", paragraph(info.notation));
    section("Size", paragraph(size_text(info.sizes)));
    section("Options (--option KEY=VALUE)", table(options, 2, true));
    section("Presets", table(presets, 2));
    section("Techniques (new --technique NAME)", table(techniques, 2, true));
    section("Levels", paragraph(levels == 0 ? "" : concat("From 1 to ", levels, ", with --level N.")));
    return text;
}

Exit info(const Arguments& arguments, const Console& console) {
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    console.out << (arguments.has("json") ? json_line(info_json(*puzzle)) : info_text(*puzzle));
    return Exit::done;
}

} // namespace

Command list_command() {
    return {"list", "[--json]", "List the puzzles, with their files and abilities", {flags::json}, 0, list};
}

Command info_command() {
    return {"info",
            "-p ID [--json]",
            "Show a puzzle's rules, controls, notation, options and techniques",
            {flags::puzzle, flags::json},
            0,
            info};
}

} // namespace gridplay::cli
