#include "core/printing/booklet.hpp"

#include "core/solving/solve.hpp"
#include "core/text/wording.hpp"

#include <gridplay/text/error.hpp>

namespace gridplay::core {

namespace {

constexpr float page_margin = 32;
constexpr float place_margin = 12;
constexpr float caption_height = 20;

struct Figure {
    State board;
    std::string heading;
    std::string remark;
    std::string moves{};
};

/// The columns and rows that make the boards largest.
Size best_arrangement(int count, Rect page, Rect board) {
    Size best;
    float best_scale = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const Size places{columns, (count + columns - 1) / columns};
        const float scale = std::min(page.width / static_cast<float>(places.width) / board.width,
                                     page.height / static_cast<float>(places.height) / board.height);
        if (scale <= best_scale) continue;
        best_scale = scale;
        best = places;
    }
    return best;
}

/// Takes its room from the foot of `area`. A long list gets smaller type.
void write_moves(Canvas& canvas, Rect& area, std::string_view moves) {
    constexpr float character_width = 0.62F;
    constexpr float line_height = 1.25F;
    const float room_for_each = area.width * area.height / 2 / static_cast<float>(moves.size() + 40);
    const float size = std::min(8.0F, std::sqrt(room_for_each / character_width / line_height));
    const auto line_length = static_cast<std::size_t>(area.width / size / character_width) + 1;
    std::vector<std::string_view> lines;
    while (!moves.empty()) {
        const std::size_t space =
            moves.size() > line_length ? moves.rfind(' ', line_length) : std::string_view::npos;
        lines.push_back(moves.substr(0, std::min(space, line_length)));
        moves = trim(moves.substr(lines.back().size()));
    }
    area.height -= static_cast<float>(lines.size()) * size * line_height + 4;
    Rect line{area.x, area.bottom() + 4, area.width, size * line_height};
    for (const std::string_view text : lines) {
        canvas.text(text, line, {size, colors::text, Weight::regular, Align::left});
        line.y += line.height;
    }
}

void draw_figure(Scene& page, Rect place, const Puzzle& puzzle, const Figure& figure,
                 const OptionValues& options) {
    constexpr float largest_cell = 56;
    SceneRecorder recorder{page, Theme::paper(), {}};
    Canvas canvas{recorder.abi()};
    Rect area{place.x, place.y + caption_height, place.width, place.height - caption_height};
    if (!figure.moves.empty()) write_moves(canvas, area, figure.moves);
    const Rect bounds = puzzle.standing(figure.board).bounds;
    const Transform fit =
        Transform::fitting(bounds, area.intersection(Rect::around(area.center(), bounds.width * largest_cell,
                                                                  bounds.height * largest_cell)));
    const Rect board = fit(bounds);
    const Rect caption =
        Rect::around({board.center().x, board.y - caption_height / 2},
                     std::clamp(board.width, std::min(place.width, 180.0F), place.width + 1), caption_height);
    const float half = caption.width / 2;
    canvas.text(figure.heading, {caption.x, caption.y, half, caption.height},
                {10, colors::text, Weight::bold, Align::left});
    canvas.text(figure.remark, {caption.x + half, caption.y, half, caption.height},
                {7, colors::muted_text, Weight::regular, Align::right});
    const float win = figure.moves.empty() && puzzle.is_won(figure.board) ? 1 : 0;
    record_board(page, Theme::paper(), fit, puzzle,
                 {.state = figure.board, .options = options, .win = win, .on_paper = true});
}

void add_pages(std::vector<Scene>& pages, const std::vector<Figure>& figures, const Puzzle& puzzle,
               const Booklet& booklet, const OptionValues& options) {
    if (figures.empty()) return;
    const Rect page = Rect{0, 0, booklet.paper.x, booklet.paper.y}.inset(page_margin);
    const Size places =
        best_arrangement(booklet.per_page, page, puzzle.standing(figures.front().board).bounds);
    const Point size{page.width / static_cast<float>(places.width),
                     page.height / static_cast<float>(places.height)};
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const int on_page = static_cast<int>(index) % booklet.per_page;
        if (on_page == 0) pages.emplace_back();
        const Point corner = rect_of(places.cell_at(on_page)).corner();
        const Rect place{page.x + corner.x * size.x, page.y + corner.y * size.y, size.x, size.y};
        draw_figure(pages.back(), place.inset(place_margin), puzzle, figures[index], options);
    }
}

/// Where every win looks the same, the solution is its moves.
Figure solution_of(const Puzzle& puzzle, const State& board, std::size_t number, const OptionValues& options,
                   Job& job) {
    const Answer answer = solve(puzzle, board, options, {}, job);
    if (job.cancelled()) throw Stopped{};
    Figure figure{board, concat("Solution ", number), ""};
    if (!answer.solved()) {
        figure.remark = answer.status == Answer::Status::unsolvable ? "There is none" : "None was found";
    } else if (puzzle.has_par()) {
        figure.remark = counted(answer.length, puzzle.info().count);
        figure.moves = answer.moves;
    } else {
        figure.board = puzzle.apply(board, answer.moves).state;
        if (!answer.solution_count.empty() && answer.solution_count != "1") figure.remark = "One of several";
    }
    return figure;
}

} // namespace

std::vector<Scene> lay_out_pages(const Puzzle& puzzle, const Booklet& booklet, const OptionValues& options,
                                 Job& job) {
    std::vector<Figure> boards;
    std::vector<Figure> solutions;
    for (const Booklet::Entry& entry : booklet.entries) {
        boards.push_back({entry.board, concat(puzzle.info().name, ' ', boards.size() + 1), entry.remark});
        if (booklet.with_solutions)
            solutions.push_back(solution_of(puzzle, entry.board, boards.size(), options, job));
    }
    std::vector<Scene> pages;
    add_pages(pages, boards, puzzle, booklet, options);
    add_pages(pages, solutions, puzzle, booklet, options);
    return pages;
}

} // namespace gridplay::core
