#include "app/render/pdf.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/host/presenter.hpp"
#include "core/printing/booklet.hpp"
#include "core/storage/database.hpp"

namespace gridplay::ui {

namespace {

DialogPtr print_dialog(Presenter& presenter, std::function<core::Booklet(core::Job&)> make_booklet) {
    const core::PuzzlePtr& puzzle = presenter.puzzle();
    const auto write = [&presenter, puzzle, options = presenter.session().options(),
                        make = std::move(make_booklet)](const core::Path& file, core::Job& job) {
        core::refuse_to_replace_database(file);
        const core::Booklet booklet = make(job);
        core::write_file(file, render::pages_as_pdf(core::lay_out_pages(*puzzle, booklet, options, job),
                                                    booklet.paper, puzzle->info().name));
        return [&presenter, file] { presenter.say({concat("Saved as ", file.string())}); };
    };
    return file_chooser(presenter.host(), {.title = "Print to a PDF",
                                           .use = write,
                                           .budget = puzzle->budget(),
                                           .new_name = puzzle->info().id + ".pdf",
                                           .extensions = {".pdf"}});
}

} // namespace

DialogPtr print_board_dialog(Presenter& presenter) {
    const core::Game& game = *presenter.session().game();
    const core::Booklet booklet{
        .entries = {{game.start(), core::label_of(game.puzzle()->info(), game.origin())}}, .per_page = 1};
    return print_dialog(presenter, [booklet](core::Job&) { return core::Booklet{booklet}; });
}

DialogPtr print_deals_dialog(Presenter& presenter) {
    return print_dialog(presenter, [puzzle = presenter.puzzle(), size = presenter.preferences().size(),
                                    options = presenter.session().options()](core::Job& job) {
        const std::string kind =
            core::label_of(puzzle->info(), {core::Origin::Source::random, size, options.deal_options()});
        core::Booklet booklet{.with_solutions = puzzle->abilities().solves()};
        while (std::ssize(booklet.entries) < booklet.per_page)
            booklet.entries.push_back({puzzle->deal(size, core::random_seed(), options, job).state, kind});
        return booklet;
    });
}

} // namespace gridplay::ui
