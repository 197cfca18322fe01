#include "notation/puzz_link.hpp"
#include "geometry/arrays.hpp"

namespace gridplay::logic {

namespace {

constexpr std::string_view ends_of_a_link = " \t\n\"'<>)]";

bool is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '-';
}

/// Whether the text is NAME/WIDTH/HEIGHT..., perhaps with flags before the size. A grid's rows are never so
/// ragged, and never begin with so long a word.
bool begins_as_a_link(std::string_view text) {
    constexpr std::size_t shortest_name = 3;
    const std::string_view name = take_until(text, '/');
    if (name.size() < shortest_name || name.front() < 'a' || name.front() > 'z' ||
        !std::all_of(name.begin(), name.end(), is_name_character))
        return false;
    for (int flags = 0; flags < 2 && !text.empty() && !is_digit(text.front()); ++flags) take_until(text, '/');
    const std::string_view width = take_until(text, '/');
    return width.size() != name.size() && to_number(width).has_value();
}

/// From the puzzle's name on.
std::optional<std::string_view> find_link(std::string_view text, std::string_view own_name) {
    std::optional<std::string_view> found;
    for (const std::string_view mark : {"/p?", "/p.html?"}) {
        for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
            std::string_view link = text.substr(at + mark.size());
            link = link.substr(0, link.find_first_of(ends_of_a_link));
            // As in "type=player&".
            link.remove_prefix(link.substr(0, link.find('/')).rfind('&') + 1);
            if (found && *found != link)
                throw Error("there are several links here; give one, or use --batch");
            found = link;
        }
    }
    text = trim(text);
    const bool is_bare = text.find_first_of(ends_of_a_link) == std::string_view::npos &&
                         (text.starts_with(concat(own_name, '/')) || begins_as_a_link(text));
    return found || !is_bare ? found : text;
}

std::string without_percent_codes(std::string_view link) {
    std::string plain{take_until(link, '%')};
    while (!link.empty()) {
        unsigned code = 0;
        const char* end = link.data() + std::min<std::size_t>(link.size(), 2);
        if (std::from_chars(link.data(), end, code, 16).ptr != link.data() + 2)
            throw Error("the link is damaged: a '%' has no code after it");
        link.remove_prefix(2);
        plain += concat(static_cast<char>(code), take_until(link, '%'));
    }
    return plain;
}

void require_own_name(const Genre& genre, std::string_view name) {
    for (const std::string_view mode : {"_edit", "_play"}) {
        if (name.ends_with(mode)) name.remove_suffix(mode.size());
    }
    const std::vector<std::string_view> names = split(genre.puzz_link.names, ' ');
    if (name.empty() || !lists(names, name))
        throw Error(
            concat("this is a link to a puzzle of ", quote(name), ", not of ", genre.description.name));
}

std::span<const AnswerLayer* const> layers_with_givens(const Genre& genre) {
    return genre.has_givens ? genre.layers.answers() : std::span<const AnswerLayer* const>{};
}

/// Takes the flags in front of it too.
Size take_size(const Genre& genre, std::string_view& link) {
    while (!link.empty() && !is_digit(link.front())) {
        const std::string_view flags = take_until(link, '/');
        if (flags.find_first_not_of(genre.puzz_link.plain_flags) != std::string_view::npos)
            throw Error(concat("the link's ", quote(flags), " asks for a variant of ", genre.description.name,
                               " that gridplay lacks"));
    }
    const std::string_view width = take_until(link, '/');
    const std::string_view height = take_until(link, '/');
    if (height.empty()) throw Error("the link is cut short: it has no size");
    const std::optional<Size> size = to_size(concat(width, 'x', height));
    if (!size) throw Error(concat("the link is damaged: ", quote(concat(width, '/', height)), " is no size"));
    return *size;
}

} // namespace

std::optional<Board> read_puzz_link(const Genre& genre, std::string_view text) {
    std::string_view names = genre.puzz_link.names;
    const std::optional<std::string_view> found =
        find_link(text, names.empty() ? "?" : take_until(names, ' '));
    if (!found) return std::nullopt;
    const std::string plain = without_percent_codes(*found);
    std::string_view link = plain;
    require_own_name(genre, take_until(link, '/'));
    const Size size = take_size(genre, link);
    require_size(size, genre.read_sizes().min, genre.read_sizes().max);

    Board board{size, genre.layers};
    LinkReader reader{link};
    for (const ClueLayer* layer : genre.layers.clues()) layer->read_link(board, reader);
    for (const AnswerLayer* layer : layers_with_givens(genre)) layer->read_link(board, reader);
    if (!reader.is_at_end())
        throw Error(concat("the link goes on past the end of its board, with ", quote(reader.rest()),
                           "; it is damaged, or has clues that gridplay lacks"));
    return board;
}

std::string write_puzz_link(const Genre& genre, const Board& board) {
    std::string_view names = genre.puzz_link.names;
    std::string link = concat(take_until(names, ' '), '/', board.size().width, '/', board.size().height, '/');
    for (const ClueLayer* layer : genre.layers.clues()) link += layer->write_link(board);
    for (const AnswerLayer* layer : layers_with_givens(genre)) link += layer->write_link(board);
    return link;
}

} // namespace gridplay::logic
