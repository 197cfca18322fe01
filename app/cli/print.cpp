#include "app/cli/common.hpp"
#include "app/cli/output.hpp"
#include "app/render/pdf.hpp"
#include "core/printing/booklet.hpp"
#include "core/storage/results.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using Takes = Flag::Takes;
using Entries = std::vector<core::Booklet::Entry>;

constexpr std::size_t most_printed = 1000;

void add_entry(Entries& entries, const core::Puzzle& puzzle, core::State board, std::string remark) {
    constexpr Size largest{128, 128};
    if (entries.size() == most_printed) throw Error(concat("print takes up to ", most_printed, " boards"));
    if (const Size size = puzzle.standing(board).size; !size.fits_in(largest))
        throw Error(concat("the board is ", size, ", and print draws up to ", largest));
    entries.push_back({std::move(board), std::move(remark)});
}

Entries dealt_entries(const Arguments& arguments, const core::Puzzle& puzzle, int usual_count) {
    const Size size = given_size(arguments, puzzle.info()).value_or(puzzle.info().sizes.initial);
    const core::OptionValues options = chosen_options(arguments, puzzle);
    const std::string kind =
        core::label_of(puzzle.info(), {core::Origin::Source::seed, size, options.deal_options()});
    const auto seed_at = chosen_seeds(arguments, puzzle.info());
    const std::uint64_t count = arguments.number("count", 1, most_printed).value_or(usual_count);
    core::Job job{puzzle.budget()};
    Entries entries;
    for (std::uint64_t index = 0; index < count; ++index)
        add_entry(entries, puzzle, puzzle.deal(size, seed_at(index), options, job).state, kind);
    return entries;
}

Entries entries_by_line(const Arguments& arguments, const core::Puzzle& puzzle, const Console& console) {
    const std::string file = arguments.text("file").value_or("-");
    const std::string text = file == "-" ? read_standard_input(console) : core::read_text_file(file);
    Entries entries;
    std::string_view rest = text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = trim(take_until(rest, '\n'));
        try {
            if (!line.empty())
                add_entry(entries, puzzle, puzzle.parse(line, board_flags(arguments, puzzle)), "");
        } catch (const Error& error) {
            throw Error(concat("line ", number, ": ", error.what()));
        }
    }
    if (entries.empty()) throw Error("there are no boards to print");
    return entries;
}

Entries given_entries(const Arguments& arguments, const core::Puzzle& puzzle, const Console& console) {
    for (const char* flag : {"seed", "daily", "count"}) {
        if (arguments.has(flag)) throw Error(concat("--", flag, " is for deals, and boards are given"));
    }
    arguments.allow_one_of({"batch", "level"});
    if (arguments.has("batch") && !arguments.operands().empty())
        throw Error("--batch reads its boards from --file or standard input, one a line");
    if (arguments.has("batch")) return entries_by_line(arguments, puzzle, console);
    Entries entries;
    for (const std::string& typed : arguments.operands())
        add_entry(entries, puzzle, chosen_board(arguments, puzzle, typed, console), "");
    if (!entries.empty()) return entries;
    const core::Pack pack = chosen_pack(arguments, puzzle, console);
    const std::optional<int> only = given_level(arguments);
    for (std::int64_t number = only.value_or(1); number <= (only ? *only : std::ssize(pack.levels));
         ++number) {
        const Level& level = pack.level(number);
        add_entry(entries, puzzle, puzzle.parse(level.board), puzzle.info().secret_titles ? "" : level.title);
    }
    return entries;
}

Exit print(const Arguments& arguments, const Console& console) {
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    if (!arguments.has("output")) throw Error("print needs --output FILE.pdf, or - for standard output");
    const core::OptionValues options = chosen_options(arguments, *puzzle);
    const Output output{arguments, options, console};
    const std::string paper = arguments.text("paper").value_or("a4");
    const bool is_a4 = equal_ignoring_case(paper, "a4");
    if (!is_a4 && !equal_ignoring_case(paper, "letter"))
        throw Error(core::unknown_name("paper", paper, {"a4", "letter"}));
    core::Booklet booklet{.paper = is_a4 ? core::a4_paper : core::letter_paper,
                          .with_solutions = arguments.has("solutions")};
    if (booklet.with_solutions && !puzzle->abilities().solves())
        throw Error(concat(puzzle->info().name, " has no solver"));

    const std::optional<std::uint64_t> per_page = arguments.number("per-page", 1, 24);
    if (per_page) booklet.per_page = static_cast<int>(*per_page);
    const bool is_given =
        !arguments.operands().empty() || names_board_by_flag(arguments) || arguments.has("batch");
    booklet.entries = is_given ? given_entries(arguments, *puzzle, console)
                               : dealt_entries(arguments, *puzzle, booklet.per_page);
    if (!per_page) booklet.per_page = std::min(booklet.per_page, static_cast<int>(booklet.entries.size()));

    core::Job job{puzzle->budget()};
    output.write(render::pages_as_pdf(core::lay_out_pages(*puzzle, booklet, options, job), booklet.paper,
                                      puzzle->info().name));
    return Exit::done;
}

} // namespace

Command print_command() {
    return {"print",
            "-p ID [BOARD...] --output FILE.pdf",
            "Lay boards out on pages, as a PDF. With none given, it deals as 'new' does",
            {flags::puzzle,
             {"output", Takes::value, "FILE", "Where to write, or - for standard output", 'o'},
             flags::force,
             {"per-page", Takes::value, "N", "From 1 to 24; the default is 6"},
             {"paper", Takes::value, "NAME", "a4 (the default) or letter"},
             {"solutions", Takes::nothing, "", "Add the solutions, on later pages"},
             flags::size,
             flags::seed,
             flags::daily,
             {"count", Takes::value, "N", "How many to deal; the default is one page"},
             flags::option,
             flags::image,
             flags::file,
             flags::level,
             {"batch", Takes::nothing, "", "Read one board a line, from --file or standard input"}},
            most_printed,
            print,
            "gridplay print -p ID --count 12 --solutions --output puzzles.pdf"};
}

} // namespace gridplay::cli
