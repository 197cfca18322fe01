#include "app/cli/common.hpp"

#include "core/errors.hpp"
#include "core/game/game.hpp"
#include "core/system/folders.hpp"
#include "core/text/decode.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"

#include <gridplay/text/board_text.hpp>

#include <unistd.h>

namespace gridplay::cli {

namespace {

core::State one_level_of(const core::Pack& pack, const Arguments& arguments, const core::Puzzle& puzzle) {
    const std::optional<int> level = given_level(arguments);
    if (!level && pack.levels.size() > 1) {
        throw Error(concat(pack.file.empty() ? "the input" : pack.file.string(), " has ", pack.levels.size(),
                           " levels; choose one with --level"));
    }
    return puzzle.parse(pack.level(level.value_or(1)).board);
}

std::string chosen_moves(const Arguments& arguments, const core::Puzzle& puzzle, const core::State& start,
                         const std::string& typed, const Console& console) {
    // The longest sequence allowed is more than a board file's limit.
    constexpr std::size_t longest_moves = std::size_t{256} << 20;
    std::string moves =
        typed == "-" ? core::read_all(console.input, "the list of moves", longest_moves) : typed;
    // A list can be too long to copy for nothing.
    if (!core::is_ascii(moves)) moves = tidy_text(core::decode_text(moves));
    return puzzle.read_typed_moves(start, std::move(moves), given_options(arguments, puzzle));
}

} // namespace

std::vector<core::Path> plugin_folders(const Arguments& arguments) {
    const std::vector<std::string> named = arguments.texts("plugin-dir");
    return core::plugin_folders({named.begin(), named.end()});
}

core::Catalog load_catalog(const Arguments& arguments, const Console& console) {
    for (const std::string& folder : arguments.texts("plugin-dir")) {
        std::error_code ignored;
        if (!std::filesystem::is_directory(folder, ignored))
            console.complain(concat("skipped --plugin-dir ", folder, ": there is no such folder"));
    }
    core::Catalog catalog{plugin_folders(arguments), arguments.has("watch")};
    for (const core::Catalog::Skipped& skipped : catalog.skipped()) console.complain(skipped.message());
    return catalog;
}

core::PuzzlePtr chosen_puzzle(const Arguments& arguments, const core::Catalog& catalog) {
    if (const std::optional<std::string> id = arguments.text("puzzle")) return catalog.require(*id);
    std::vector<std::string> ids;
    for (const core::PuzzleListing& listing : catalog.listings()) ids.push_back(listing.id);
    throw Error("choose a puzzle with --puzzle ID: " +
                (ids.empty() ? "none was found" : core::join(ids, ", ")));
}

std::optional<Size> given_size(const Arguments& arguments, const Info& info) {
    const std::optional<std::string> typed = arguments.text("size");
    if (!typed) return std::nullopt;
    if (info.sizes.max.empty()) throw Error(concat(info.name, " has no size to choose"));
    const std::optional<Size> size = to_size(tidy_text(*typed));
    if (!size || !info.sizes.min.fits_in(*size) || !size->fits_in(info.sizes.max)) {
        throw Error(concat("--size must be N or WxH, from ", info.sizes.min, " to ", info.sizes.max, ", not ",
                           quote(*typed)));
    }
    return size;
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
    return arguments.number("seed", 0, UINT64_MAX);
}

std::optional<core::Day> given_day(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("daily");
    if (!typed) return std::nullopt;
    arguments.allow_one_of({"daily", "seed"});
    if (const std::optional<core::Day> day = *typed == "today" ? core::today() : core::to_day(*typed))
        return day;
    throw Error(concat("--daily must be a date such as 2026-12-25, or today, not ", quote(*typed)));
}

std::optional<int> given_level(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("level");
    if (!typed) return std::nullopt;
    // The pack knows the range.
    if (const std::optional<int> level = to_number(*typed)) return level;
    throw Error(concat("--level must be a level's number, from 1, not ", quote(*typed)));
}

int chosen_threads(const Arguments& arguments) {
    const std::optional<std::uint64_t> given = arguments.number("threads", 1, 1024);
    return core::affordable_threads(given ? static_cast<int>(*given) : core::usable_cores());
}

std::function<std::uint64_t(std::uint64_t)> chosen_seeds(const Arguments& arguments, const Info& info) {
    if (const std::optional<core::Day> day = given_day(arguments))
        return [first = *day, id = info.id](std::uint64_t place) {
            return core::daily_seed(id, first + std::chrono::days{place});
        };
    return [first = given_seed(arguments).value_or(core::random_seed())](std::uint64_t place) {
        return first + place;
    };
}

core::OptionTexts given_options(const Arguments& arguments, const core::Puzzle& puzzle) {
    core::OptionValues options = puzzle.default_options();
    std::vector<std::string> assignments = arguments.texts("option");
    if (const std::optional<std::string> image = arguments.text("image")) {
        if (options.first_image() == nullptr)
            throw Error(concat(puzzle.info().name, " has no picture to set with --image"));
        assignments.push_back(concat(options.first_image()->option.key, '=', *image));
    }
    core::OptionTexts given;
    for (const std::string& assignment : assignments) {
        options.assign(assignment);
        const std::string key{trim(std::string_view{assignment}.substr(0, assignment.find('=')))};
        given[key] = options.at(key).text;
    }
    return given;
}

core::OptionValues chosen_options(const Arguments& arguments, const core::Puzzle& puzzle) {
    core::OptionValues options = puzzle.default_options();
    options.restore(given_options(arguments, puzzle));
    return options;
}

core::Descriptor open_batch(const Arguments& arguments) {
    if (!arguments.operands().empty())
        throw Error("--batch reads its boards from --file or standard input, one a line");
    arguments.allow_one_of({"batch", "level"});
    const std::string file = arguments.text("file").value_or("-");
    return file == "-" ? core::Descriptor{} : core::open_for_reading(file);
}

std::string read_standard_input(const Console& console) {
    if (isatty(console.input) != 0) console.complain("reading from the keyboard; end with Ctrl+D");
    return core::decode_file(core::read_all(console.input, "standard input"));
}

core::BoardFlags board_flags(const Arguments& arguments, const core::Puzzle& puzzle) {
    return {given_size(arguments, puzzle.info()).value_or(Size{}), given_options(arguments, puzzle)};
}

core::Pack chosen_pack(const Arguments& arguments, const core::Puzzle& puzzle, const Console& console) {
    const core::BoardFlags flags = board_flags(arguments, puzzle);
    const std::optional<std::string> file = arguments.text("file");
    if (file == "-") return {"", core::read_boards(puzzle, read_standard_input(console), flags)};
    if (!file && !puzzle.abilities().has_levels())
        throw Error(concat(puzzle.info().name, " has no built-in levels"));
    return core::open_pack(puzzle, file.value_or(""), flags);
}

bool names_board_by_flag(const Arguments& arguments) {
    return arguments.has("file") || arguments.has("level");
}

core::State chosen_board(const Arguments& arguments, const core::Puzzle& puzzle,
                         const std::optional<std::string>& typed, const Console& console) {
    if (typed && names_board_by_flag(arguments))
        throw Error("give a board, or --file or --level, but not both");
    if (names_board_by_flag(arguments))
        return one_level_of(chosen_pack(arguments, puzzle, console), arguments, puzzle);
    const core::BoardFlags flags = board_flags(arguments, puzzle);
    const std::string text =
        typed && *typed != "-" ? core::decode_text(*typed) : read_standard_input(console);
    if (puzzle.abilities().reads_packs())
        return one_level_of({"", core::read_boards(puzzle, text, flags)}, arguments, puzzle);
    try {
        return puzzle.parse(text, flags);
    } catch (const Error& error) {
        std::error_code ignored;
        if (!typed || !std::filesystem::is_regular_file(*typed, ignored)) throw;
        throw Error(concat(error.what(), "; to read a file, use --file ", *typed));
    }
}

std::pair<core::State, std::string>
chosen_board_and_moves(const Arguments& arguments, const core::Puzzle& puzzle, const Console& console) {
    std::vector<std::string> operands = arguments.operands();
    std::optional<std::string> typed_board;
    if (!names_board_by_flag(arguments) || operands.size() == 2) {
        if (operands.empty()) throw Error("give a BOARD, or --file or --level, and then the MOVES");
        typed_board = operands.front();
        operands.erase(operands.begin());
    }
    const std::string typed_moves = operands.empty() ? "" : operands.front();
    if (typed_moves == "-" && (typed_board == "-" || arguments.text("file") == "-"))
        throw Error("only one of the board and the moves can come from standard input");
    const core::State start = chosen_board(arguments, puzzle, typed_board, console);
    return {start, chosen_moves(arguments, puzzle, start, typed_moves, console)};
}

Exit complain_of(const core::Answer& unsolved, const Console& console) {
    console.complain(unsolved.message);
    return unsolved.status == core::Answer::Status::unsolvable ? Exit::answer_is_no : Exit::limit_reached;
}

std::optional<std::string> first_operand(const Arguments& arguments) {
    return arguments.operands().empty() ? std::nullopt : std::optional{arguments.operands().front()};
}

} // namespace gridplay::cli
